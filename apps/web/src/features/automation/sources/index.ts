export { SourceList } from './SourceList.tsx';
