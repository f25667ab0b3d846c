import { fillText, type Language, type TextValues } from '../language/index.ts';
import { errorCatalogue, type ErrorCode } from './catalogue/index.ts';
import type { StoredFailure } from './errorBody.ts';

export const isErrorCode = (code: string): code is ErrorCode => Object.hasOwn(errorCatalogue, code);

export const describeError = (code: ErrorCode, language: Language, values?: TextValues): string =>
  fillText(errorCatalogue[code][language], values);

export const describeFailure = ({ code, values }: StoredFailure, language: Language): string =>
  isErrorCode(code) ? describeError(code, language, values) : code;
