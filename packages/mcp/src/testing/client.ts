import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished } from "vitest";

export const serverPath = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
export const fixture = (path: string) => fileURLToPath(new URL(`../../../../fixtures/${path}`, import.meta.url));

/** A finding of the bookshop fixture. */
export const LIMIT = "copied-limit:apps/storefront:packages/catalog";

/** The SDK's own client, on the built server. It checks each answer against the tool's output schema. */
export async function connect(root: string) {
  const client = new Client({ name: "test", version: "0" });
  const env = { POISE_CACHE_DIR: process.env.POISE_CACHE_DIR ?? "" };
  // Anything on stdout that is no message ends up here.
  const faults: Error[] = [];
  client.onerror = (error) => faults.push(error);
  onTestFinished(async () => {
    await client.close();
    expect(faults).toEqual([]);
  });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [serverPath, root], env }));
  await client.listTools();
  return {
    client,
    async call(name: string, args = {}) {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
      expect(isError, content[0].text).toBeUndefined();
      const answer = JSON.parse(content[0].text);
      expect(structuredContent).toEqual(answer);
      return answer;
    },
    async refusal(name: string, args = {}) {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
      expect([isError, structuredContent]).toEqual([true, undefined]);
      return content[0].text;
    },
  };
}
