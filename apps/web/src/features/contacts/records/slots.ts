import type { ComponentType } from 'react';
import { createSlot } from '../../../ui/index.ts';

/** Sections under a contact's details, on its page and in the panel beside a ticket. */
export const contactSections = createSlot<ComponentType<{ contactId: number }>>();
