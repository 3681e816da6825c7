// What `npm run generate` makes of each component, in schemas/generated/. Code that reads requests uses these forms, so
// that it needs neither TypeBox nor Ajv, nor `eval`, when it runs.

export interface Named {
  /** The name of a component. */
  readonly $ref: string;
}

/** A component's name, with its type. */
export interface Typed<Value> extends Named {
  /** Never there. With it, no other schema passes for this one, even if only an optional field differs. */
  readonly exactly?: (value: Required<Value>) => Required<Value>;
}

export interface Validator<Value> extends Named {
  readonly check: Check<Value>;
  readonly shape: Shape;
}

/** A function that Ajv has written. It stops at the first fault. */
export interface Check<Value> {
  (value: unknown): value is Value;
  readonly errors?: readonly Fault[] | null;
}

export interface Fault {
  readonly keyword: string;
  /** A JSON Pointer to the value at fault. With `params.inner`, to the component inside which that lies. */
  readonly instancePath: string;
  readonly params: { limit: number; missingProperty: string; i: number; j: number; inner?: Fault };
}

/** What is needed of a schema to normalize a value or to explain its fault. Without `types`, anything fits. */
export interface Shape {
  readonly types?: readonly string[];
  /** What to send, for a caller who has sent something quite different. It is the schema's `x-hint`. */
  readonly hint?: string;
  /** The strings that are allowed. */
  readonly words?: readonly string[];
  readonly items?: Shape;
  /** Of a list that has a fixed length. */
  readonly length?: number;
  /** Of an object that allows no other fields. */
  readonly fields?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  /** Whether it may have the further fields of a DOMRect. */
  readonly isRect?: boolean;
  /** Of a dictionary. */
  readonly values?: Shape;
  /** Of a tagged union: the field that tells its variants apart, and these by the word in it. */
  readonly tag?: string;
  readonly variants?: Readonly<Record<string, Shape>>;
  /** Of a union whose forms are told apart by their JSON type. */
  readonly forms?: readonly Shape[];
}
