/** Shared with the phone page, which cannot load the server's types. */
export interface ReceivedMail {
  from: string;
  to: string[];
  subject: string;
  text: string;
  html: string;
  /** The header `List-Unsubscribe`. */
  unsubscribe?: string;
  receivedAt: string;
}
