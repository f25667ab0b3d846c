import { useLayoutEffect } from 'react';
import { useNavigate, type NavigateFunction, type NavigateOptions } from 'react-router-dom';

let routerNavigate: NavigateFunction | undefined;

/** Use this in place of `useNavigate`, which draws its component again at every change of address. */
export function navigate(path: string, options?: NavigateOptions): void {
  void routerNavigate?.(path, options);
}

/** Connects `navigate` to the router. Mounted once, before the screens. */
export function Navigation(): null {
  const current = useNavigate();
  useLayoutEffect(() => {
    routerNavigate = current;
  }, [current]);
  return null;
}
