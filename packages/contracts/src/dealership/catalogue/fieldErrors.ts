import type { Translated } from '../../infra/language/index.ts';

const words = (pt: string, en: string, es: string): Translated => ({ pt, en, es });

/** What the catalogue's forms say beside a field. */
export const fieldErrors = {
  noCrmId: words('O CRM ID é obrigatório.', 'The CRM ID is required.', 'El CRM ID es obligatorio.'),
  noName: words('O nome é obrigatório.', 'The name is required.', 'El nombre es obligatorio.'),
  value: words('Insira um valor válido.', 'Enter a valid amount.', 'Escribe un importe válido.'),
  minValue: words('Insira um valor mínimo válido.', 'Enter a valid minimum.', 'Escribe un mínimo válido.'),
  number: words('Número inválido', 'Invalid number', 'Número no válido'),
  required: words('Campo obrigatório', 'Required', 'Campo obligatorio'),
  noCount: words(
    'O número de parcelas é obrigatório.',
    'The number of instalments is required.',
    'El número de cuotas es obligatorio.',
  ),
  noInstallments: words(
    'O número de parcelas deve ser maior que zero.',
    'The number of instalments must be above zero.',
    'El número de cuotas debe ser mayor que cero.',
  ),
  noRate: words('A taxa é obrigatória.', 'The rate is required.', 'La tasa es obligatoria.'),
  negativeRate: words(
    'A taxa não pode ser negativa.',
    'The rate cannot be negative.',
    'La tasa no puede ser negativa.',
  ),
  noCoefficient: words(
    'O coeficiente é obrigatório.',
    'The coefficient is required.',
    'El coeficiente es obligatorio.',
  ),
  negativeCoefficient: words(
    'O coeficiente não pode ser negativo.',
    'The coefficient cannot be negative.',
    'El coeficiente no puede ser negativo.',
  ),
  negative: words('Não pode ser negativo.', 'It cannot be negative.', 'No puede ser negativo.'),
  decimal: words(
    'Use um número com até 10 casas decimais, como 0,0412.',
    'Use a number with up to 10 decimals, such as 0.0412.',
    'Usa un número con hasta 10 decimales, como 0,0412.',
  ),
  noTerm: words(
    'Preencha todos os campos obrigatórios.',
    'Fill in every required field.',
    'Completa todos los campos obligatorios.',
  ),
  entry: words(
    'Campo obrigatório. Deve ser uma porcentagem entre 0 e 100.',
    'Required. It must be a percentage from 0 to 100.',
    'Campo obligatorio. Debe ser un porcentaje entre 0 y 100.',
  ),
  percentage: words(
    'Use uma porcentagem entre 0 e 100, com até 2 casas decimais.',
    'Use a percentage from 0 to 100, with up to 2 decimals.',
    'Usa un porcentaje entre 0 y 100, con hasta 2 decimales.',
  ),
  noMotorcycle: words('Selecione uma moto!', 'Choose a motorcycle.', '¡Elige una moto!'),
};
