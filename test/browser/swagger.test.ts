import { test } from 'vitest';
import { serviceWith } from '../support/service.ts';
import { snap, soon, useBrowser } from './support.ts';

const open = useBrowser();

test('Swagger UI runs the prefilled examples with a key, and shows the picture', async () => {
  const page = await open(`${(await serviceWith({ HITBOX_API_KEYS: 'sesame' })).origin}/docs`);
  await page.getByRole('button', { name: 'Authorize' }).first().click();
  await page.locator('.modal-ux input').fill('sesame');
  await page.getByRole('button', { name: 'Apply credentials' }).click();
  await page.locator('.modal-ux .btn-done').click();
  await snap(page, 'swagger');

  const execute = async (operation) => {
    await page.locator(`#operations-Scenes-${operation} .opblock-summary-control`).click();
    await page.locator(`#operations-Scenes-${operation} .execute`).click();
    return page.locator(`#operations-Scenes-${operation} .live-responses-table`);
  };
  const moved = await execute('move');
  await soon(() => moved.innerText()).toContain('"barrel"');
  await moved.scrollIntoViewIfNeeded();
  await snap(page, 'swagger-move');
  const picture = (await execute('render')).locator('img');
  await soon(() => picture.evaluate((image) => image.naturalWidth)).toBe(880);
  await picture.scrollIntoViewIfNeeded();
  await snap(page, 'swagger-render');
});
