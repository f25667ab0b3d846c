// As little of IMAP as it takes to watch an inbox. The tests meet a real server.
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { MailAccount, MailAccounts } from './accounts.ts';

const CAPABILITIES = 'IMAP4rev1 IDLE SASL-IR AUTH=PLAIN AUTH=XOAUTH2';
const REFUSED = 'NO [AUTHENTICATIONFAILED] Invalid credentials';

/** The mail is gone after a restart, and its numbers with it. */
const VALIDITY = Math.floor(Date.now() / 1000);

function dateOf(instant: Date): string {
  const [, day, month, year, time] = instant.toUTCString().split(' ');
  return `${day}-${month}-${year} ${time} +0000`;
}

function uidsIn({ inbox }: MailAccount, range = ''): number[] {
  const ends = range.split(':').map((end) => (end === '*' ? inbox.length : Number(end)));
  return inbox
    .map((_, place) => place + 1)
    .filter((uid) => uid >= Math.min(...ends) && uid <= Math.max(...ends));
}

export function serveImap(socket: Socket, accounts: MailAccounts): void {
  let account: MailAccount | undefined;
  let told = 0;
  /** Takes the next line, which is no command. */
  let awaiting: ((line: string) => void) | undefined;
  let isIdle = false;
  const say = (line: string) => void socket.write(`${line}\r\n`, 'latin1');

  function tellNews(): void {
    if (account && account.inbox.length !== told) say(`* ${(told = account.inbox.length)} EXISTS`);
  }

  function authenticate(encoded: string): string {
    const text = Buffer.from(encoded, 'base64').toString();
    const bearer = /^user=(.*).auth=Bearer (\S+?)\p{Cc}/u.exec(text);
    const [, user, password] = text.split('\0');
    account = bearer ? accounts.signIn(bearer[1], { token: bearer[2] }) : accounts.signIn(user, { password });
    return account ? 'OK Welcome' : REFUSED;
  }

  function fetch(open: MailAccount, range: string | undefined, line: string): void {
    const part = /BODY\.PEEK\[\](?:<0\.(\d+)>)?/i.exec(line);
    for (const uid of uidsIn(open, range)) {
      const { source, arrivedAt } = open.inbox[uid - 1]!;
      const bytes = part && source.toString('latin1', 0, Number(part[1] ?? source.length));
      const body = bytes === null ? '' : ` BODY[]${part?.[1] ? '<0>' : ''} {${bytes.length}}\r\n${bytes}`;
      say(
        `* ${uid} FETCH (UID ${uid} FLAGS () RFC822.SIZE ${source.length} INTERNALDATE "${dateOf(arrivedAt)}"${body})`,
      );
    }
  }

  /** Gives how it ended, unless it waits for another line. */
  function run(tag: string, command: string, words: string[], line: string): string | undefined {
    if (command === 'CAPABILITY') say(`* CAPABILITY ${CAPABILITIES}`);
    else if (command === 'AUTHENTICATE') {
      if (words[1]) return authenticate(words[1]);
      awaiting = (answer) => say(`${tag} ${authenticate(answer)}`);
      say('+ ');
      return undefined;
    } else if (!account) return 'BAD Sign in first';
    else if (command === 'LIST') say(`* LIST () "/" ${line.endsWith('""') ? '""' : 'INBOX'}`);
    else if (command === 'EXAMINE') {
      told = account.inbox.length;
      say(`* ${told} EXISTS\r\n* OK [UIDVALIDITY ${VALIDITY}] .\r\n* OK [UIDNEXT ${told + 1}] .`);
    } else if (command === 'IDLE') {
      isIdle = true;
      awaiting = () => say(`${tag} OK Done`);
      say('+ idling');
      tellNews();
      return undefined;
    } else if (command === 'UID') {
      tellNews();
      if (words[0] === 'FETCH') fetch(account, words[1], line);
      else say(['* SEARCH', ...uidsIn(account, / UID ([\d:*]+)/.exec(line)?.[1])].join(' '));
    } else if (!['NOOP', 'LSUB', 'LOGOUT'].includes(command)) return 'BAD Not in the sandbox';
    return 'OK Done';
  }

  const onMail = () => void (isIdle && tellNews());
  accounts.on('mail', onMail);
  socket.on('close', () => accounts.off('mail', onMail));
  createInterface({ input: socket, crlfDelay: Infinity })
    .on('error', () => {})
    .on('line', (line) => {
      const take = awaiting;
      [awaiting, isIdle] = [undefined, false];
      if (take) return take(line);
      const [tag = '*', command = '', ...words] = line.split(' ');
      const outcome = run(tag, command.toUpperCase(), words, line);
      if (outcome) say(`${tag} ${outcome}`);
    });
  say(`* OK [CAPABILITY ${CAPABILITIES}] Sandbox`);
}
