export * from './openPanels.ts';
export * from './panelService.ts';
