export * from './messageStatus.ts';
export * from './sendToRecipient.ts';
export * from './startFlowFor.ts';
export * from './sendExternalMessage.ts';
