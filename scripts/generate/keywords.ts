// Keywords of our own. Each makes Ajv write quicker code than the standard one that it stands for, or count as it goes.
// In that code, `this` is the `Allowance`.
import { _, type CodeKeywordDefinition, Name } from 'ajv';

export const checkName = (component: string): string => `check${component}`;

/** For `$ref`, which builds the pointer to every item of a list, though it is only needed for one that is at fault. */
const component: CodeKeywordDefinition = {
  keyword: 'component',
  error: { message: '', params: ({ schema }) => _`{inner: ${new Name(checkName(schema))}.errors[0]}` },
  code: (context) => context.pass(_`${new Name(checkName(context.schema))}.call(this, ${context.data})`),
};

/** For `additionalProperties: false`, which looks each key up in a table once there are more than eight fields. */
const onlyFields: CodeKeywordDefinition = {
  keyword: 'onlyFields',
  type: 'object',
  before: 'properties',
  code(context) {
    const { gen, data } = context;
    const count = gen.let('count', 0);
    gen.forIn('key', data, (key) => {
      const isUnknown = (context.schema as string[]).reduce(
        (code, field) => _`${code} && ${key} !== ${field}`,
        _`true`,
      );
      gen.if(isUnknown, () => context.error());
      gen.code(_`${count}++`);
    });
    context.pass(_`this.spend(${count})`);
  },
};

const countItems: CodeKeywordDefinition = {
  keyword: 'countItems',
  type: 'array',
  before: 'items',
  code: (context) => context.pass(_`this.spend(${context.data}.length)`),
};

/** For a dictionary, and for a value that may be anything. */
const countContents: CodeKeywordDefinition = {
  keyword: 'countContents',
  code: (context) => context.pass(_`this.spendOnContents(${context.data})`),
};

export const KEYWORDS = [component, onlyFields, countItems, countContents];
