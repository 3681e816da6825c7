import type { ProblemCode } from '../../../schemas/constants/problems.ts';

export const MEANINGS: Record<ProblemCode, string> = {
  malformed_body: 'the body is not JSON, or its encoding, compression or length is wrong.',
  invalid_request: 'the request does not fit the schema, or its URL is malformed. `errors` points to the fault.',
  unauthorized: 'the service was started with API keys, and this request has none of them.',
  not_found: 'there is nothing of that name.',
  method_not_allowed: 'the path takes another method, which `Allow` names.',
  request_timeout: 'the upload took too long.',
  body_too_large: 'the body is past the limit `bodyBytes`, as sent or when decompressed.',
  unsupported_encoding: '`Content-Encoding` is none of those in `Accept-Encoding`.',
  duplicate_id: 'an id is given twice. 7 and "7" are one id.',
  unknown_object: 'no object of the scene has that id.',
  unknown_collider: 'the object has no such collider, or none that can be painted.',
  unknown_type: 'no collider type has that name.',
  incomplete_matrix: '`colliderTypes` lacks a row or a column for one of `typeNames`.',
  pivot_required: 'an object with several colliders can only turn about a given `pivot`.',
  empty_mover: 'the mover has no area. Use a ray.',
  unblockable_mover: 'no type could block the object, so it would get everywhere. Give `rules`.',
  unknown_level: 'the service has no level of that name, or of that hash.',
  invalid_level: 'a file is broken, missing, or of a kind that cannot be imported.',
  out_of_range: 'an edge or a position would pass ±1e9, or a cell lies outside its bitmap.',
  limit_exceeded: 'the request or its answer is past the limit that `limit` names. `GET /v1/limits` has them all.',
  headers_too_large: 'the headers are too large.',
  internal_error: 'a fault in Hitbox. Its log has the details, under the id of the request.',
  overloaded: 'the service is busy or stopping. Try another replica, or after `Retry-After` seconds.',
  out_of_memory:
    'the request needs more memory than a worker has. Sending it again will not help, so there is no `Retry-After`.',
};
