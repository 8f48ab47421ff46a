import { z } from 'zod';

/** The form of one type of command. It refuses any other field. */
export function command<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields });
}

export function schemasByType<Schema extends { shape: { type: { value: string } } }>(
  schemas: readonly Schema[],
): Map<string, Schema> {
  return new Map(schemas.map((schema) => [schema.shape.type.value, schema]));
}
