import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { fakeOpenAi, type OpenAiControls } from './fakeOpenAi.ts';
import { fakeSpeech, type SpeechControls } from './fakeSpeech.ts';

/** The fake OpenAI and the fake Azure Speech. A test steers each by setting the fields of its controls. */
export async function startAi() {
  const openAi: OpenAiControls = {
    transcriptionModels: ['gpt-transcribe'],
    embeddingModels: ['text-embedding-3-small'],
    embeddings: [],
    complaints: 0,
    chats: [],
    audios: [],
  };
  const speech: SpeechControls = { spoken: [] };
  const server = createServer(express().use('/v1', fakeOpenAi(openAi)).use('/speech', fakeSpeech(speech)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    openAi,
    speech,
    settings: { OPENAI_URL: `${url}/v1`, AZURE_SPEECH_URL: `${url}/speech/{region}` },
    close: () => server.close().closeAllConnections(),
  };
}
