import { hkdfSync, randomBytes } from 'node:crypto';
import { aesEncryptGCM, decryptPollVote, proto, sha256 } from '@whiskeysockets/baileys';
import { expect, it } from 'vitest';
import { sealedChangeIn } from './sealed.ts';

const [LID, NUMBER] = ['4242@lid', '5511977770102@s.whatsapp.net'];
const messageSecret = randomBytes(32);
const key = { id: 'A1', remoteJid: LID };

function seal(info, plaintext, bound = '') {
  const encIv = randomBytes(12);
  const derived = Buffer.from(hkdfSync('sha256', messageSecret, '', info, 32));
  return { encIv, encPayload: aesEncryptGCM(plaintext, derived, encIv, Buffer.from(bound)) };
}

function open(message, stored, details = {}) {
  const raw = Buffer.from(proto.WebMessageInfo.encode({ key, ...stored }).finish());
  return sealedChangeIn(message, []).change.open({ raw, details }, { number: '5511977770102' });
}

it.each([
  ['in a live message', { message: { conversation: 'Rua 12', messageContextInfo: { messageSecret } } }],
  [
    'inside its wrapper',
    { message: { ephemeralMessage: { message: { messageContextInfo: { messageSecret } } } } },
  ],
  ["beside a message from the phone's history", { message: { conversation: 'Rua 12' }, messageSecret }],
])('opens an edit that mixes LID and number with the secret %s', (_, stored) => {
  const edit = proto.Message.encode({
    protocolMessage: { editedMessage: { conversation: 'Rua 21' } },
  }).finish();
  const secretEncryptedMessage = {
    targetMessageKey: key,
    secretEncType: 2,
    ...seal(`A1${LID}${NUMBER}Message Edit`, edit),
  };
  expect(open({ secretEncryptedMessage }, stored)).toEqual({ kind: 'edit', body: 'Rua 21' });
});

it("opens a vote that Baileys' own code opens", () => {
  const chosen = proto.Message.PollVoteMessage.encode({
    selectedOptions: [sha256(Buffer.from('Preta'))],
  }).finish();
  const vote = seal(`A1${LID}${LID}Poll Vote`, chosen, `A1\0${LID}`);
  const asBaileys = { pollMsgId: 'A1', pollCreatorJid: LID, voterJid: LID, pollEncKey: messageSecret };
  expect(decryptPollVote(vote, asBaileys).selectedOptions).toHaveLength(1);

  const pollUpdateMessage = { pollCreationMessageKey: key, vote };
  const details = { poll: { options: ['Azul', 'Preta'] } };
  expect(open({ pollUpdateMessage }, { messageSecret }, details)).toEqual({
    kind: 'vote',
    options: ['Preta'],
  });
});
