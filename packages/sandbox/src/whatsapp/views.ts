/** What the calls answer. The phone page shares these, so they import nothing. */

export interface ReceivedMessage {
  id: string;
  from: string;
  text: string;
  sentAt: string;
}

export interface ChatMessage extends ReceivedMessage {
  fromMe: boolean;
  status: 'sent' | 'delivered' | 'read';
}

export interface LinkedNumber {
  number: string;
  online: boolean;
}

export interface QrCodeOnDisplay {
  name: string;
  qr: string;
}
