import { z } from "zod";

type Overrides<Shape extends z.ZodRawShape> = { [Key in keyof Shape]: z.ZodOptional<z.ZodType<z.output<Shape[Key]>>> };

/** Settings as arguments. They lose their defaults, which would otherwise override poise.yaml. */
export function asOverrides<Shape extends z.ZodRawShape>(shape: Shape): Overrides<Shape> {
  const entries = Object.entries(shape).map(([key, field]) => {
    const bare = z.optional(field instanceof z.ZodDefault ? field.unwrap() : field);
    const description = z.globalRegistry.get(field)?.description;
    return [key, description ? bare.describe(description) : bare];
  });
  return Object.fromEntries(entries);
}

/** An entry of the call takes the place of the config's entry with the same id. */
export function mergeById<Entry extends { id: string }>(
  config: readonly Entry[],
  call: readonly Entry[] = [],
): Entry[] {
  return [...config.filter(({ id }) => !call.some((entry) => entry.id === id)), ...call];
}
