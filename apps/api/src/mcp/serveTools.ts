import { can, VERSION, type Language } from '@balcao/contracts';
import { AppError, log, type KeyActor } from '@balcao/core';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import type { Request, Response } from 'express';
import { asAppError } from '../http/answerError.ts';
import { authorizeCall } from '../invoke/authorizeCall.ts';
import { ABOUT_LABEL, LABEL, writeResult } from './results.ts';
import type { Call, Tool } from './tool.ts';
import { companyTools } from './tools/company.ts';
import { contactTools } from './tools/contacts.ts';
import { salesTools } from './tools/sales.ts';
import { ticketTools } from './tools/tickets.ts';

const TOOLS = [...ticketTools, ...contactTools, ...salesTools, ...companyTools];

const INSTRUCTIONS = `Balcão is a company's inbox for WhatsApp and other channels. A ticket is one conversation with a contact, and a deal is a sale to one. Times are in UTC, and money is in reais. ${ABOUT_LABEL}`;

interface Session {
  actor: KeyActor;
  call: Call;
  language: Language;
}

/** Answers one request. Nothing is kept between requests, so any API process can take the next. */
export async function serveTools(session: Session, request: Request, response: Response, body: unknown) {
  // An open stream would outlive the key's revocation, and there is nothing to announce on one.
  const handler = createMcpHandler(() => serverFor(session), { maxSubscriptions: 0 });
  await toNodeHandler(handler)(request, response, body);
}

function serverFor(session: Session): McpServer {
  const server = new McpServer(
    { name: 'balcao', title: 'Balcão', version: VERSION },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  for (const tool of TOOLS.filter((each) => isAllowed(session.actor, each))) {
    const { name, title, description, effect, input } = tool;
    const annotations = {
      readOnlyHint: effect === 'reads',
      destructiveHint: effect !== 'reads',
      idempotentHint: effect === 'reads',
      openWorldHint: effect === 'sends',
    };
    // A misspelt argument must not pass for one that was left out.
    server.registerTool(name, { title, description, inputSchema: input.strict(), annotations }, (given) =>
      run(session, tool, given),
    );
  }
  return server;
}

function isAllowed(actor: KeyActor, { calls, alsoNeeds }: Tool): boolean {
  try {
    for (const endpoint of calls) authorizeCall(endpoint, actor, {});
    return !alsoNeeds || can(actor, alsoNeeds);
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}

async function run(
  { call, language }: Session,
  tool: Tool,
  input: Record<string, unknown>,
): Promise<CallToolResult> {
  try {
    const text = writeResult(await tool.run(call, input));
    const texts = text.includes(`"${LABEL}"`) ? [text, ABOUT_LABEL] : [text];
    return { content: texts.map((each) => ({ type: 'text', text: each })) };
  } catch (error) {
    const refusal = asAppError(error);
    if (refusal !== error) log.error({ err: error, tool: tool.name }, 'A tool failed');
    return { isError: true, content: [{ type: 'text', text: writeResult(refusal.toBody(language)) }] };
  }
}
