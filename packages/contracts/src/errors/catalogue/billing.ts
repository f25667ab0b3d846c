import { error } from './error.ts';

export const billingErrors = {
  ERR_COMPANY_OVERDUE: error(
    402,
    'Sua assinatura venceu em {date}. Entre em contato com o suporte.',
    'Your subscription expired on {date}. Contact support.',
    'Tu suscripción venció el {date}. Contacta con soporte.',
  ),
  ERR_DOCUMENT_REQUIRED: error(
    400,
    'Informe o CPF ou CNPJ de quem paga.',
    'Give the payer’s CPF or CNPJ.',
    'Indica el CPF o CNPJ de quien paga.',
  ),
  ERR_INVALID_NOTICE: error(
    401,
    'Este aviso não veio do provedor de pagamentos.',
    'This notice did not come from the payment provider.',
    'Este aviso no viene del proveedor de pagos.',
  ),
  ERR_INVOICE_CHANGED: error(
    409,
    'O valor desta fatura mudou para {value}. Confira antes de confirmar.',
    'This invoice has changed to {value}. Check it before confirming.',
    'El importe de esta factura cambió a {value}. Revísalo antes de confirmar.',
  ),
  ERR_INVOICE_NOT_OPEN: error(
    409,
    'Esta fatura não está mais em aberto.',
    'This invoice is no longer open.',
    'Esta factura ya no está pendiente.',
  ),
  ERR_NO_INVOICE_FOUND: error(
    404,
    'Nenhuma fatura encontrada com este ID.',
    'No invoice found with this ID.',
    'No se encontró ninguna factura con este ID.',
  ),
  ERR_PAYMENTS_NOT_SET: error(
    409,
    'O pagamento por Pix ainda não foi configurado. Entre em contato com o suporte.',
    'Payment by Pix has not been set up yet. Contact support.',
    'El pago por Pix aún no está configurado. Contacta con soporte.',
  ),
};
