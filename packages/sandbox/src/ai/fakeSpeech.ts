import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { decodeXML } from 'entities/decode';
import express from 'express';

export interface SpeechControls {
  /** A status to refuse with, or an answer that is no audio. */
  fault?: 429 | 502 | 503 | 'nonsense';
  spoken: { region: string; voice: string; text: string }[];
}

const KEY = 'azure-sandbox';
const MOST_KEPT = 200;

/** One voice, with text that is well formed and holds no element. */
const SSML =
  /^<speak version="1\.0" xml:lang="[\w-]+"><voice name="([\w:-]+)">((?:[^<&\p{Cc}]|&(?:#\d+|amp|lt|gt|quot|apos);)+)<\/voice><\/speak>$/u;

const TONE = '-v error -f lavfi -i sine=d=1:r=24000 -c:a libopus -f ogg pipe:1'.split(' ');

/** Azure's text to speech, below `/{region}`. Whatever the text, it answers with a second's tone. */
export const fakeSpeech = (controls: SpeechControls) =>
  express()
    .use(express.text({ type: 'application/ssml+xml' }))
    .post('/:region/cognitiveservices/v1', async (request, response) => {
      if (controls.fault === 'nonsense') return void response.send('<h1>Welcome</h1>');
      if (controls.fault) return void response.status(controls.fault).end();
      if (request.get('ocp-apim-subscription-key') !== KEY) return void response.status(401).end();
      if (typeof request.body !== 'string') return void response.status(415).end();

      const [, voice, words] = SSML.exec(request.body) ?? [];
      const isOpus = request.get('x-microsoft-outputformat') === 'ogg-24khz-16bit-mono-opus';
      if (!voice || !words || !isOpus || !request.get('user-agent')) return void response.status(400).end();

      const text = decodeXML(words);
      controls.spoken = [
        ...controls.spoken.slice(-MOST_KEPT),
        { region: request.params.region, voice, text },
      ];
      const { stdout } = await promisify(execFile)('ffmpeg', TONE, { encoding: 'buffer' });
      response.type('audio/ogg').send(stdout);
    });
