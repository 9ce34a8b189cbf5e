// Writes src/generated/: the types of the interface, and of each game's view, events and components.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { compile } from "json-schema-to-typescript";

const here = (path) => join(import.meta.dirname, path);
const venv = process.platform === "win32" ? "../.venv/Scripts/python.exe" : "../.venv/bin/python";
const PYTHONPATH = [here("../src"), process.env.PYTHONPATH].filter(Boolean).join(delimiter);

/** The compiler spells a tuple's `prefixItems` as `items`, and must be told that a dict is open. */
function adapt(_key, schema) {
  if (schema?.type === "object" && !schema.properties)
    return { additionalProperties: true, ...schema };
  if (!schema?.prefixItems) return schema;
  const { prefixItems, ...rest } = schema;
  return { ...rest, items: prefixItems };
}

const printed = execFileSync(process.env.PYTHON ?? here(venv), [here("schemas.py")], {
  env: { ...process.env, PYTHONPATH },
  maxBuffer: Infinity,
});

mkdirSync(here("src/generated"), { recursive: true });
const schemas = JSON.parse(printed, adapt);
const artWords = Object.entries(schemas.art)
  .filter(([, schema]) => schema.enum)
  .map(([part, schema]) => [part.toLowerCase(), schema.enum]);
writeFileSync(here("src/generated/art-words.json"), JSON.stringify(Object.fromEntries(artWords)));
for (const [name, $defs] of Object.entries(schemas)) {
  const properties = Object.fromEntries(
    Object.keys($defs).map((type) => [type, { $ref: `#/$defs/${type}` }]),
  );
  const types = await compile({ type: "object", properties, $defs }, "Everything", {
    additionalProperties: false,
    bannerComment: "// Made by generate.mjs from the Python schemas.",
  });
  writeFileSync(here(`src/generated/${name}.ts`), types);
}
