import { useEffect, useState } from 'react';

/** The value, once it has stayed the same for a while. */
export function useDelayed<Value>(value: Value, milliseconds: number, initial = value): Value {
  const [settled, setSettled] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
