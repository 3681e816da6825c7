// Keywords of our own. Each makes Ajv write quicker code than the standard one that it stands for.
import { _, type CodeKeywordDefinition, Name } from 'ajv';

export const checkName = (component: string): string => `check${component}`;

/** For `$ref`, which builds the pointer to every item of a list, though it is only needed for one that is at fault. */
const component: CodeKeywordDefinition = {
  keyword: 'component',
  error: { message: '', params: ({ schema }) => _`{inner: ${new Name(checkName(schema))}.errors[0]}` },
  code: (context) => context.pass(_`${new Name(checkName(context.schema))}(${context.data})`),
};

/** For `additionalProperties: false`, which looks each key up in a table once there are more than eight fields. */
const onlyFields: CodeKeywordDefinition = {
  keyword: 'onlyFields',
  type: 'object',
  before: 'properties',
  code(context) {
    const { gen, data } = context;
    gen.forIn('key', data, (key) => {
      const isUnknown = (context.schema as string[]).reduce(
        (code, field) => _`${code} && ${key} !== ${field}`,
        _`true`,
      );
      gen.if(isUnknown, () => context.error());
    });
  },
};

export const KEYWORDS = [component, onlyFields];
