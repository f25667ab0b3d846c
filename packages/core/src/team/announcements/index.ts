export * from './Announcement.ts';
export * from './announcementImage.ts';
export * from './announcementService.ts';
