import { error } from '../infra/errors/index.ts';

export const hostingErrors = {
  ERR_OWN_COMPANY: error(
    400,
    'Sua própria empresa não pode ser excluída, suspensa nem ter vencimento.',
    'Your own company cannot be deleted, suspended or given a due date.',
    'Tu propia empresa no se puede eliminar, suspender ni tener vencimiento.',
  ),
  ERR_PLAN_IN_USE: error(
    400,
    'Não foi possível realizar a operação. Este plano está em uso por: {companies}.',
    'That could not be done. This plan is used by: {companies}.',
    'No se pudo realizar la operación. Este plan está en uso por: {companies}.',
  ),
  ERR_SIGNUP_CLOSED: error(
    403,
    'O cadastro de novas empresas está fechado.',
    'Sign-up is closed to new companies.',
    'El registro de nuevas empresas está cerrado.',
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
  ERR_PAYMENT_PROVIDER_FAILED: error(
    502,
    'Não foi possível gerar o Pix agora, e nada foi alterado. Tente de novo ou entre em contato com o suporte.',
    'The Pix code could not be made just now, and nothing was changed. Try again, or contact support.',
    'No se pudo generar el Pix ahora, y no se cambió nada. Inténtalo de nuevo o contacta con soporte.',
  ),
  ERR_PAYMENTS_NOT_SET: error(
    409,
    'O pagamento por Pix ainda não foi configurado. Entre em contato com o suporte.',
    'Payment by Pix has not been set up yet. Contact support.',
    'El pago por Pix aún no está configurado. Contacta con soporte.',
  ),
};
