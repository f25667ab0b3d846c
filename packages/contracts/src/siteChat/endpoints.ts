export { siteChatEndpoints as siteChats } from './channel/index.ts';
export { visitorEndpoints as visitors } from './visitors/index.ts';
