export const siteChatErrors = {};
