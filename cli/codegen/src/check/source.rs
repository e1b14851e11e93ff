//! Reads Rust files, and follows their modules and imports from a type's name to its declaration.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use syn::ext::IdentExt;
use syn::{Item, Stmt, UseTree};
use walkdir::WalkDir;

use super::declaration::Declaration;
use crate::error::Error;

/// A module's place in the file system, one folder or file to a segment.
type ModulePath = Vec<String>;

#[derive(Default)]
pub(super) struct Source {
    pub declarations: Vec<Declaration>,
    modules: HashMap<ModulePath, Scope>,
}

#[derive(Default)]
struct Scope {
    /// What `crate` means here.
    root: ModulePath,
    declared: HashMap<String, usize>,
    aliases: HashMap<String, syn::Type>,
    imports: HashMap<String, Vec<String>>,
    globs: Vec<Vec<String>>,
}

/// What a path names.
pub(super) enum Named<'a> {
    Declaration(usize),
    /// A type alias, and the module that has it.
    Alias(&'a syn::Type, ModulePath),
    Module(ModulePath),
    /// Something outside these files, by the name that it has there.
    Outside(String),
}

impl Source {
    pub fn read(paths: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let (mut source, mut seen) = (Self::default(), HashSet::new());
        for path in paths.iter().map(AsRef::as_ref) {
            let is_skipped = |name: &str| name == "target" || name.starts_with('.');
            let walk = WalkDir::new(path).sort_by_file_name().into_iter();
            for entry in
                walk.filter_entry(|entry| entry.depth() == 0 || !is_skipped(&entry.file_name().to_string_lossy()))
            {
                let entry = entry.map_err(|error| Error::file(path, error))?;
                let file = entry.path();
                if file.is_file() && (entry.depth() == 0 || file.extension().is_some_and(|extension| extension == "rs"))
                {
                    let absolute = file.canonicalize().map_err(|error| Error::file(file, error))?;
                    if seen.insert(absolute.clone()) {
                        source.read_file(file, &absolute)?;
                    }
                }
            }
        }
        Ok(source)
    }

    fn read_file(&mut self, file: &Path, absolute: &Path) -> Result<(), Error> {
        let text = std::fs::read_to_string(file).map_err(|error| Error::file(file, error))?;
        let mut module: ModulePath =
            absolute.with_extension("").iter().map(|part| part.to_string_lossy().into()).collect();
        module.pop_if(|last| ["lib", "main", "mod"].contains(&&**last));
        let is_program =
            |index: usize| index > 0 && ["benches", "bin", "examples", "tests"].contains(&&*module[index - 1]);
        let root = (0..module.len()).rfind(|&index| module[index] == "src" || is_program(index));
        let root = module[..root.map_or(module.len(), |index| index + 1)].to_vec();
        // A folder is a module even when its own file was not given.
        for depth in root.len()..module.len() {
            self.scope(&module[..depth], &root);
        }
        let read = syn::parse_file(&text)
            .and_then(|parsed| self.read_items(parsed.items.iter().collect(), file, &module, &root));
        read.map_err(|error| Error::new(format!("{}:{}", file.display(), error.span().start().line), error))
    }

    fn scope(&mut self, module: &[String], root: &[String]) -> &mut Scope {
        self.modules.entry(module.to_vec()).or_insert_with(|| Scope { root: root.to_vec(), ..Scope::default() })
    }

    fn read_items(&mut self, items: Vec<&Item>, file: &Path, module: &[String], root: &[String]) -> syn::Result<()> {
        let child = |ident: &syn::Ident| [module, &[ident.unraw().to_string()]].concat();
        self.scope(module, root);
        for item in items {
            match item {
                Item::Mod(inner) => {
                    let items = inner.content.iter().flat_map(|(_, items)| items).collect();
                    self.read_items(items, file, &child(&inner.ident), root)?;
                }
                Item::Fn(function) => {
                    // A function's items see their module's, as if it were one that imports them all.
                    let body = [module, &[format!("fn {}", function.sig.ident)]].concat();
                    self.scope(&body, root).globs.push(vec!["super".to_owned()]);
                    let items = function
                        .block
                        .stmts
                        .iter()
                        .filter_map(|s| if let Stmt::Item(item) = s { Some(item) } else { None });
                    self.read_items(items.collect(), file, &body, root)?;
                }
                Item::Use(import) => self.scope(module, root).import(&import.tree, Vec::new()),
                Item::Type(alias) => {
                    drop(self.scope(module, root).aliases.insert(alias.ident.to_string(), (*alias.ty).clone()))
                }
                other => {
                    if let Some(declaration) = Declaration::of(other, file, module)? {
                        let index = self.declarations.len();
                        self.scope(module, root).declared.insert(declaration.name.clone(), index);
                        self.declarations.push(declaration);
                    }
                }
            }
        }
        Ok(())
    }

    pub fn resolve(&self, module: &[String], path: &[String]) -> Named<'_> {
        self.follow(module, path, &mut HashSet::new())
    }

    fn follow(&self, module: &[String], path: &[String], asked: &mut HashSet<(ModulePath, String)>) -> Named<'_> {
        let mut named = Named::Module(module.to_vec());
        for segment in path {
            let next = if let Named::Module(module) = &named { self.look_up(module, segment, asked) } else { None };
            named = next.unwrap_or_else(|| Named::Outside(segment.clone()));
        }
        named
    }

    /// `asked` holds the questions that are open or that had no answer, since imports can form cycles.
    fn look_up(&self, module: &[String], name: &str, asked: &mut HashSet<(ModulePath, String)>) -> Option<Named<'_>> {
        let scope = self.modules.get(module)?;
        let child = [module, &[name.to_owned()]].concat();
        match name {
            "crate" => return Some(Named::Module(scope.root.clone())),
            "self" => return Some(Named::Module(module.to_vec())),
            "super" => return Some(Named::Module(module.split_last()?.1.to_vec())),
            _ if self.modules.contains_key(&child) => return Some(Named::Module(child)),
            _ => {}
        }
        let question = (module.to_vec(), name.to_owned());
        if !asked.insert(question.clone()) {
            return None;
        }
        let answer = (scope.declared.get(name).map(|&index| Named::Declaration(index)))
            .or_else(|| Some(Named::Alias(scope.aliases.get(name)?, module.to_vec())))
            .or_else(|| Some(self.follow(module, scope.imports.get(name)?, asked)))
            .or_else(|| {
                scope.globs.iter().find_map(|glob| match self.follow(module, glob, asked) {
                    Named::Module(from) => self.look_up(&from, name, asked),
                    _ => None,
                })
            })?;
        asked.remove(&question);
        Some(answer)
    }
}

impl Scope {
    fn import(&mut self, tree: &UseTree, mut path: Vec<String>) {
        let (ident, alias) = match tree {
            UseTree::Path(step) => {
                return self.import(&step.tree, [path, vec![step.ident.unraw().to_string()]].concat());
            }
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.import(tree, path.clone())),
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.unraw().to_string())),
        };
        path.extend((ident != "self").then(|| ident.unraw().to_string()));
        self.imports.extend(alias.or(path.last().cloned()).map(|name| (name, path)));
    }
}
