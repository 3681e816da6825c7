// Plugins of Swagger UI. Each is sent to the browser as its own source text, so it must refer to nothing outside itself.
import type { Schema } from './schemas.ts';

interface Toolbox {
  readonly React: { createElement(type: unknown, props: object): unknown };
}

type Props = Readonly<Record<string, unknown>>;

/** Shows an SVG answer or example as a picture, where Swagger UI would show the markup. */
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

/** Gives the type of a union as the names of its forms, such as `Step | Sweep`, where Swagger UI would say `any | any`. */
export function nameUnions(): object {
  const wrapper =
    (original: unknown, { React }: Toolbox) =>
    (props: { readonly schema: Schema }): unknown => {
      const forms = props.schema.oneOf ?? props.schema.anyOf;
      if (!forms) return React.createElement(original, props);
      return React.createElement('strong', {
        className: 'json-schema-2020-12__attribute json-schema-2020-12__attribute--primary',
        style: { textTransform: 'none' },
        children: forms.map(({ $ref, title, type }) => $ref?.split('/').pop() ?? title ?? type).join(' | '),
      });
    };
  return { wrapComponents: { JSONSchema202012KeywordType: wrapper } };
}
