// A text area with line numbers, which can point to a place in its text.
import { byId, html } from '../shell/dom.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

export class TextEditor {
  private readonly area = byId<HTMLTextAreaElement>('scene-text');
  private readonly gutter = byId('line-numbers');
  private lineCount = 1;
  private markedLine: number | undefined;

  constructor(onSubmit: () => void) {
    const { area } = this;
    area.addEventListener('input', () => this.countLines());
    area.addEventListener('scroll', () => this.drawNumbers());
    area.addEventListener(
      'keydown',
      ({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && onSubmit(),
    );
    new ResizeObserver(() => this.drawNumbers()).observe(area);
  }

  /** With each line break as one character, whatever the file had. */
  get text(): string {
    return this.area.value;
  }

  onInput(listener: (text: string) => void): void {
    this.area.addEventListener('input', () => listener(this.text));
  }

  setText(text: string): void {
    if (this.text === text) return;
    this.area.value = text;
    this.area.scrollTo(0, 0);
    this.countLines();
  }

  /** Scrolls to the span, marks the number of its line, and selects it. */
  pointTo({ start, end }: Span): void {
    const { area, text } = this;
    area.setSelectionRange(start, end);
    // On a touch screen the focus would bring up the keyboard, over the error.
    if (!matchMedia('(pointer: coarse)').matches) area.focus();
    area.scrollIntoView({ block: 'nearest' });
    this.markedLine = lineAt(text, start);
    const column = start - (text.slice(0, start).lastIndexOf('\n') + 1);
    const { width, height } = this.characterSize();
    area.scrollTo(column * width - area.clientWidth / 2, this.markedLine * height - area.clientHeight / 2);
    this.drawNumbers();
  }

  private countLines(): void {
    this.lineCount = lineAt(this.text, this.text.length);
    this.markedLine = undefined;
    this.drawNumbers();
  }

  /** Only those in view: an imported level may have a hundred thousand lines. */
  private drawNumbers(): void {
    const { area, gutter, lineCount, markedLine } = this;
    const { height } = this.characterSize();
    const above = Math.floor(area.scrollTop / height);
    const length = Math.min(lineCount - above, Math.ceil(area.clientHeight / height) + 1);
    const lines = Array.from({ length }, (_, index) => above + index + 1);
    gutter.replaceChildren(...lines.map((line) => html(line === markedLine ? 'mark' : 'div', {}, String(line))));
    gutter.style.width = `${String(lineCount).length}ch`;
    gutter.style.translate = `0 ${above * height - area.scrollTop}px`;
  }

  private characterSize(): { width: number; height: number } {
    const { fontSize, fontFamily, lineHeight } = getComputedStyle(this.area);
    const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    context.font = `${fontSize} ${fontFamily}`;
    return { width: context.measureText('0').width, height: Number.parseFloat(lineHeight) };
  }
}
