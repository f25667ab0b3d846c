export { checkListNumbers } from './checkNumbers.ts';
export * from './ContactList.ts';
export { beforeContactListRemoved, contactListService, recountList } from './contactListService.ts';
export * from './importItems.ts';
export * from './itemService.ts';
export * from './listItems.ts';
export * from './personalData.ts';
