interface Toolbox {
  readonly React: { createElement(type: unknown, props: object): unknown };
}

interface ResponseBody {
  readonly content: unknown;
  readonly contentType?: string;
}

/**
 * A Swagger UI plugin that shows an SVG answer as a picture, where it would show the markup. It is sent to the browser as
 * its own source text, so it must refer to nothing outside itself.
 */
export function showPictures(): object {
  const wrapComponents = {
    responseBody(original: unknown, { React }: Toolbox) {
      return (body: ResponseBody): unknown => {
        if (!body.contentType?.includes('svg')) return React.createElement(original, body);
        const src = `data:image/svg+xml,${encodeURIComponent(String(body.content))}`;
        return React.createElement('img', { src, alt: 'The scene', style: { maxWidth: '100%' } });
      };
    },
  };
  return { wrapComponents };
}
