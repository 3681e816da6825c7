// Shows the last request of each kind, with its answer.
import { byId, html } from './dom.ts';
import { formatBytes, formatCount, formatMilliseconds, layOut } from './format.ts';

export interface Exchange {
  readonly label: string;
  readonly url: URL;
  /** As it was sent. A GET has none. */
  readonly request?: string;
  readonly requestBytes: number;
  readonly hasKey: boolean;
  readonly response?: 'waiting' | 'no answer' | { status: number; answer: unknown; milliseconds: number };
}

const MAX_SHOWN_CHARACTERS = 12_000;
const JSON_TOKEN = /("(?:[^"\\\n]|\\.)*":?|-?\d[\d.e+-]*|true|false|null)/;

const tabs = byId('exchanges');
const copy = byId('copy');
const copyNote = byId('copy-note');
const exchanges = new Map<string, Exchange>();
let shown: Exchange | undefined;

export function showExchange(exchange: Exchange, bringsForward: boolean): void {
  const { label } = exchange;
  if (!exchanges.has(label)) {
    const tab = html('button', { type: 'button', 'aria-pressed': 'false' }, label);
    tab.addEventListener('click', () => selectExchange(label));
    tabs.append(tab);
  }
  exchanges.set(label, exchange);
  if (bringsForward || !shown || shown.label === label) selectExchange(label);
}

export function clearInspector(): void {
  exchanges.clear();
  tabs.replaceChildren();
  selectExchange('');
}

function selectExchange(label: string): void {
  shown = exchanges.get(label);
  for (const tab of tabs.children) tab.ariaPressed = String(tab.textContent === label);
  copy.hidden = !shown;
  copyNote.hidden = true;

  const { url, request, requestBytes = 0, response = '' } = shown ?? {};
  const line = request ? `POST ${url?.pathname} · ${formatBytes(requestBytes)}` : `GET ${url?.pathname}`;
  byId('request-line').textContent = shown ? line : 'Nothing has been sent yet.';
  showJson('request', request ? JSON.parse(request) : '');

  const answerLine = byId('answer-line');
  const isAnswered = typeof response === 'object';
  answerLine.textContent = isAnswered ? `${response.status} in ${formatMilliseconds(response.milliseconds)}` : response;
  answerLine.className = isAnswered && response.status < 400 ? 'good' : 'bad';
  showJson('answer', isAnswered ? response.answer : '');
}

function showJson(id: string, value: unknown): void {
  const text = typeof value === 'string' ? value : layOut(value);
  const cut = text.length - MAX_SHOWN_CHARACTERS;
  // Splitting on a group puts the tokens at the odd places.
  const pieces = text
    .slice(0, MAX_SHOWN_CHARACTERS)
    .split(JSON_TOKEN)
    .map((piece, index) => (index % 2 === 0 ? piece : html('span', { class: kindOf(piece) }, piece)));
  byId(id).replaceChildren(...pieces, cut > 0 ? `\n… and ${formatCount(cut, 'more character')}` : '');
}

const kindOf = (token: string): string => (token.endsWith(':') ? 'name' : token.startsWith('"') ? 'text' : 'literal');

/** The body goes to standard input, since an argument can only be so long. The key stays out of the clipboard. */
function curlFor({ url, request, hasKey }: Exchange): string {
  const words = [`curl '${url.href.replaceAll("'", '%27')}'`];
  if (hasKey) words.push(`-H "Authorization: Bearer \${API_KEY:?set it to your key}"`);
  if (request) words.push(`-H 'Content-Type: application/json' --data-binary @- <<'JSON'\n${request}\nJSON`);
  return `${words.join(' ')}\n`;
}

copy.addEventListener('click', async () => {
  if (!shown) return;
  const curl = curlFor(shown);
  const keyAdvice = shown.hasKey ? ' Your key is left out: first run API_KEY=your-key in that shell.' : '';
  try {
    await navigator.clipboard.writeText(curl);
    copyNote.textContent = `Copied.${keyAdvice}`;
  } catch {
    // Browsers keep the clipboard from pages that are served without TLS.
    byId('request').textContent = curl;
    getSelection()?.selectAllChildren(byId('request'));
    copyNote.textContent = `Copy the selected command.${keyAdvice}`;
  }
  copyNote.hidden = false;
});
