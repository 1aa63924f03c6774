import { type Codebase, type Component, findModules, nearest, pathsBelow } from "@x/codebase";
import { memoize } from "@x/core";

/** A component, or a module inside one. */
export interface Part extends Component {
  /** For a module: its component. */
  parent?: Component;
}

export const componentOfPart = (part: Part): Component => part.parent ?? part;

/** Gives the innermost module around a file of a component or, outside any, the component. */
export function createPartFinder(codebase: Codebase): (file: string, component: Component) => Part {
  const modulesOf = memoize((parent: Component) => {
    const toPart = (path: string): Part => ({
      path,
      kind: "folder",
      declared: false,
      package: parent.package,
      files: [...pathsBelow(parent.files, path)],
      parent,
    });
    return new Map(findModules(codebase, parent).map((path) => [path, toPart(path)]));
  });
  return (file, component) => (modulesOf(component).size > 0 && nearest(modulesOf(component), file)) || component;
}
