interface Toolbox {
  readonly React: { createElement(type: unknown, props: object): unknown };
}

type Props = Readonly<Record<string, unknown>>;

/**
 * A Swagger UI plugin that shows an SVG answer or example as a picture, where it would show the markup. It is sent to the
 * browser as its own source text, so it must refer to nothing outside itself.
 */
export function showPictures(): object {
  const textProps = { responseBody: 'content', HighlightCode: 'children' };
  const wrappers = Object.entries(textProps).map(([component, prop]) => [
    component,
    (original: unknown, { React }: Toolbox) =>
      (props: Props): unknown => {
        const text = props[prop];
        if (typeof text !== 'string' || !text.startsWith('<svg')) return React.createElement(original, props);
        const src = `data:image/svg+xml,${encodeURIComponent(text)}`;
        return React.createElement('img', { src, alt: 'The scene', style: { maxWidth: '100%' } });
      },
  ]);
  // Left to itself, it builds an XML example from the schema, or shows an error if it cannot.
  const fn = {
    jsonSchema202012: { getXmlSampleSchema: (_schema: unknown, _config: unknown, example: unknown) => example },
  };
  return { wrapComponents: Object.fromEntries(wrappers), fn };
}
