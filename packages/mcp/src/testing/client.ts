import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { expect, onTestFinished } from "vitest";
import { createServer } from "../server.js";

export const serverPath = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
export const fixture = (path: string) => fileURLToPath(new URL(`../../../../fixtures/${path}`, import.meta.url));

/** A finding of the bookshop fixture. */
export const LIMIT = "copied-limit:apps/storefront:packages/catalog";

/** A server in this process, which spares a start. Messages still travel as text. */
export async function connect(root: string, options = {}) {
  const [requests, answers] = [new PassThrough(), new PassThrough()];
  await createServer({ root, ...options }).connect(new StdioServerTransport(requests, answers));
  return clientOn(new StdioServerTransport(answers, requests));
}

/** The built `poise-mcp`, in a process of its own. */
export function connectToCommand(root: string) {
  const env = { POISE_CACHE_DIR: process.env.POISE_CACHE_DIR ?? "" };
  return clientOn(new StdioClientTransport({ command: process.execPath, args: [serverPath, root], env }));
}

/** The SDK's own client. It checks each answer against the tool's output schema. */
async function clientOn(transport: Transport) {
  const client = new Client({ name: "test", version: "0" });
  // Anything on stdout that is no message ends up here.
  const faults: Error[] = [];
  client.onerror = (error) => faults.push(error);
  onTestFinished(async () => {
    await client.close();
    expect(faults).toEqual([]);
  });
  await client.connect(transport);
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
