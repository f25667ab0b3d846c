export interface ReceivedMessage {
  id: string;
  from: string;
  text: string;
  sentAt: string;
  buttons?: string[];
  media?: { base64: string; mimetype: string; fileName?: string };
}
