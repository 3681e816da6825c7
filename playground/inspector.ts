import { byId } from './dom.ts';

const LONGEST_SHOWN = 50_000;
const LINE_WIDTH = 64;
const error = byId('error');
const copy = byId('copy');
let curl = '';

export function showRequest(url: URL, body: unknown, hasKey: boolean): void {
  byId('request-line').textContent = `${body === undefined ? 'GET' : 'POST'} ${url.pathname}`;
  showText('request', body === undefined ? '' : layOut(body));
  const words = ['curl', forShell(url.href)];
  // The key itself stays out of the clipboard.
  if (hasKey) words.push('-H "Authorization: Bearer $HITBOX_API_KEY"');
  if (body !== undefined) words.push("-H 'Content-Type: application/json' -d", forShell(JSON.stringify(body)));
  curl = words.join(' ');
  copy.textContent = 'Copy as curl';
}

export function showAnswer(line: string, answer: unknown): void {
  byId('answer-line').textContent = line;
  showText('answer', typeof answer === 'string' ? answer : layOut(answer));
}

export function reportError(cause: unknown): void {
  error.textContent = cause instanceof Error ? cause.message : String(cause);
  error.hidden = false;
}

export function clearError(): void {
  error.hidden = true;
}

copy.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(curl);
    copy.textContent = 'Copied';
  } catch {
    // Browsers keep the clipboard from pages that are served without TLS.
    const field = byId<HTMLTextAreaElement>('request');
    field.value = curl;
    field.select();
    copy.textContent = 'Press Ctrl+C';
  }
});

const forShell = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function showText(id: string, text: string): void {
  const cut = text.length - LONGEST_SHOWN;
  byId<HTMLTextAreaElement>(id).value =
    cut > 0 ? `${text.slice(0, LONGEST_SHOWN)}\n… and ${cut} more characters` : text;
}

/** JSON in which whatever is short or flat stays on one line. */
export function layOut(value: unknown, indent = ''): string {
  const compact = JSON.stringify(value);
  if (typeof value !== 'object' || value === null || compact.length <= LINE_WIDTH) return compact;
  const isList = Array.isArray(value);
  if (!isList && Object.values(value).every((inner) => typeof inner !== 'object')) return compact;
  const lines = Object.entries(value).map(
    ([name, inner]) => `${indent}  ${isList ? '' : `${JSON.stringify(name)}: `}${layOut(inner, `${indent}  `)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
