import { maskPhone } from './maskPhone.ts';
import { TextField, type TextFieldProps } from './TextField.tsx';

export const PhoneField = (props: TextFieldProps) => (
  <TextField type="tel" placeholder="(99) 99999-9999" mask={maskPhone} {...props} />
);
