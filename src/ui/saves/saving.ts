// All that the menu needs of storage and records, in one piece that loads after it has painted.
export { MenuSaves } from './menu-saves.tsx';
export { copyLinkTo, SaveDialogs } from './save-dialogs.tsx';
