import { type BinaryOperationNode, OperatorNode, PrimitiveValueListNode, SqliteQueryCompiler } from 'kysely';
import { BATCH_SIZE } from '../platform/batches.ts';

/**
 * Pads the list after `in` to a power of two by repeating its first value. A list of each length would be a statement of
 * its own, which takes time to prepare and memory to keep.
 */
export class PaddingCompiler extends SqliteQueryCompiler {
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const { operator, rightOperand } = node;
    const isIn = OperatorNode.is(operator) && operator.operator === 'in';
    const values = isIn && PrimitiveValueListNode.is(rightOperand) ? rightOperand.values : [];
    if (values.length < 3 || values.length >= BATCH_SIZE) super.visitBinaryOperation(node);
    else {
      const length = 2 ** Math.ceil(Math.log2(values.length));
      const padded = [...values, ...Array(length - values.length).fill(values[0])];
      super.visitBinaryOperation({ ...node, rightOperand: PrimitiveValueListNode.create(padded) });
    }
  }
}
