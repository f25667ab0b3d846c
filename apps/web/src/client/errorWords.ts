// A module of its own, so that the catalogue is fetched only when a failure is on the screen.
export { describeFailure, isErrorCode } from '@balcao/contracts';
