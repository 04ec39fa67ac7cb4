// Reads the API's description from standard input, and writes what the page takes from it.
import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const description = await json(process.stdin);
const types = astToString(await openapiTS(description, { defaultNonNullable: false }));
writeFileSync("src/shared/api/schema.d.ts", `// Written by \`npm run api-types\`.\n\n${types}`);

const slow = Object.entries(description.paths).flatMap(([path, routes]) =>
  Object.keys(routes)
    .filter((method) => routes[method]["x-slow"])
    .map((method) => `${method.toUpperCase()} ${path.replace(/{.*?}/g, "[^/]+")}`),
);
writeFileSync("src/shared/api/slowRoutes.json", `${JSON.stringify(`^(${slow.join("|")})$`)}\n`);
