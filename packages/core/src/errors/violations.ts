/** One rule that a request field broke. */
export interface FieldViolation {
  field: string
  description: string
  violatedRule?: ViolatedRule
  ruleName?: string
  data?: Record<string, unknown>
}

/** The kinds of rule that a {@link FieldViolation} can name. */
export const ViolatedRule = {
  VALIDATION: 'VALIDATION',
  OTHER: 'OTHER',
  MAX: 'MAX',
  MIN: 'MIN',
  MAX_LENGTH: 'MAX_LENGTH',
  MIN_LENGTH: 'MIN_LENGTH',
  MAX_SIZE: 'MAX_SIZE',
  MIN_SIZE: 'MIN_SIZE',
  FORMAT: 'FORMAT',
  DECIMAL_LTE: 'DECIMAL_LTE',
  DECIMAL_GTE: 'DECIMAL_GTE',
  DECIMAL_LT: 'DECIMAL_LT',
  DECIMAL_GT: 'DECIMAL_GT',
  DECIMAL_MAX_SCALE: 'DECIMAL_MAX_SCALE',
  INVALID_ENUM_VALUE: 'INVALID_ENUM_VALUE',
  REQUIRED_FIELD: 'REQUIRED_FIELD',
  FIELD_NOT_ALLOWED: 'FIELD_NOT_ALLOWED',
  ONE_OF_ALIGNMENT: 'ONE_OF_ALIGNMENT',
  EXACT_LENGTH: 'EXACT_LENGTH',
  EXACT_SIZE: 'EXACT_SIZE',
  REQUIRED_ONE_OF_FIELD: 'REQUIRED_ONE_OF_FIELD',
} as const
export type ViolatedRule = (typeof ViolatedRule)[keyof typeof ViolatedRule]
