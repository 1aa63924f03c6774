import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { isPoiseError, maskText, messageOf, type Progress, type RunControls } from "@x/core";
import type { z } from "zod";
import type { Root } from "./root.js";

interface Tool<Input extends z.ZodObject, Output extends z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: Output;
  run(input: z.output<Input>, root: Root, controls: RunControls): Promise<z.input<Output>>;
}

/**
 * The SDK would declare draft-07, which some clients refuse. Without `$schema`, the protocol means 2020-12. So a tool's
 * schemas must read the same in both: no tuples.
 */
const NO_DIALECT = { $schema: undefined };

export type Registration = (server: McpServer, root: Root) => void;

export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
): Registration {
  const { name, title, description, input, output } = tool;
  const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
  return (server, root) => {
    const config = {
      title,
      description,
      inputSchema: input.meta(NO_DIALECT),
      outputSchema: output.meta(NO_DIALECT),
      annotations,
    };
    server.registerTool<z.ZodObject, z.ZodObject>(name, config, async (args, extra): Promise<CallToolResult> => {
      const progressToken = extra._meta?.progressToken;
      let progress = 0;
      const onProgress = ({ phase, done, total }: Progress): void => {
        if (progressToken === undefined) return;
        // The protocol wants one rising number, and each phase counts from zero.
        const params = { progressToken, progress: ++progress, message: total ? `${phase} ${done}/${total}` : phase };
        // A client that has gone needs no progress, and that is no reason to fail.
        extra.sendNotification({ method: "notifications/progress", params }).catch(() => undefined);
      };
      try {
        // Parsing drops the fields that the schema leaves out.
        const answer = output.parse(
          await tool.run(args as z.output<Input>, root, { signal: extra.signal, onProgress }),
        );
        return { structuredContent: answer, content: [{ type: "text", text: JSON.stringify(answer) }] };
      } catch (error) {
        const text = isPoiseError(error) ? error.message : `Unexpected failure: ${maskText(messageOf(error))}`;
        return { isError: true, content: [{ type: "text", text }] };
      }
    });
  };
}
