export * from './acceptInvitation.ts';
export * from './invite.ts';
export * from './Invitation.ts';
export * from './mailInvitation.ts';
