//! The one list of commands, from which the menus, shortcuts, palette and shortcut sheet are made.

use strum::{EnumIter, IntoStaticStr};

use super::{
    Editor, Shortcut, explain::ExplainCommand, export::ExportCommand, files::FilesCommand,
    import::ImportCommand, routes::RoutesCommand, tools::ToolsCommand, workspace::WorkspaceCommand,
};

/// The menus of the menu bar, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
pub enum Menu {
    File,
    Edit,
    Tools,
    Map,
    Search,
    Analyse,
    View,
    Help,
}

/// How a command is named, explained and reached.
#[derive(Clone, Debug)]
pub struct Spec {
    /// In sentence case, ending in `…` if it asks for more.
    pub label: String,
    /// One sentence, for tooltips and the palette.
    pub hint: &'static str,
    /// The first is the one shown.
    pub shortcuts: Vec<Shortcut>,
    pub menu: Option<Menu>,
    /// Groups come in rising order, with a line between them.
    pub group: u8,
    pub submenu: Option<&'static str>,
}

impl Spec {
    /// A command that only the palette lists.
    pub fn new(label: impl Into<String>, hint: &'static str) -> Self {
        Self { label: label.into(), hint, shortcuts: Vec::new(), menu: None, group: 0, submenu: None }
    }

    pub fn shortcut(mut self, shortcut: Shortcut) -> Self {
        self.shortcuts.push(shortcut);
        self
    }

    pub const fn menu(mut self, menu: Menu, group: u8) -> Self {
        (self.menu, self.group) = (Some(menu), group);
        self
    }

    pub const fn submenu(mut self, name: &'static str) -> Self {
        self.submenu = Some(name);
        self
    }
}

/// The commands of one area of the editor.
pub trait AreaCommand {
    /// Every command, in the order of the menus.
    fn all() -> Vec<Self>
    where
        Self: Sized;

    fn spec(&self) -> Spec;

    /// A label that depends on the editor's state, such as "Undo Paint".
    fn live_label(&self, _editor: &Editor) -> Option<String> {
        None
    }

    fn is_enabled(&self, _editor: &Editor) -> bool {
        true
    }

    /// Whether a toggle is on, or a choice is the current one.
    fn is_checked(&self, _editor: &Editor) -> Option<bool> {
        None
    }

    /// Called only while the command is enabled.
    fn run(&self, editor: &mut Editor);
}

macro_rules! commands {
    ($($area:ident($commands:ty)),*) => {
        /// Anything that a menu, a key or the palette can do.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Command {
            $($area($commands)),*
        }

        $(impl From<$commands> for Command {
            fn from(command: $commands) -> Self {
                Self::$area(command)
            }
        })*

        impl Command {
            pub fn all() -> Vec<Self> {
                std::iter::empty()$(.chain(<$commands>::all().into_iter().map(Self::$area)))*.collect()
            }

            fn area(&self) -> &dyn AreaCommand {
                match self {
                    $(Self::$area(command) => command),*
                }
            }
        }
    };
}

commands!(
    Tools(ToolsCommand),
    Files(FilesCommand),
    Import(ImportCommand),
    Export(ExportCommand),
    Routes(RoutesCommand),
    Explain(ExplainCommand),
    Workspace(WorkspaceCommand)
);

impl Command {
    pub fn spec(self) -> Spec {
        self.area().spec()
    }

    pub fn label(self, editor: &Editor) -> String {
        self.area().live_label(editor).unwrap_or_else(|| self.spec().label)
    }

    pub fn is_enabled(self, editor: &Editor) -> bool {
        self.area().is_enabled(editor)
    }

    pub fn is_checked(self, editor: &Editor) -> Option<bool> {
        self.area().is_checked(editor)
    }
}

impl Editor {
    /// Carries out a command, if it is enabled.
    pub fn run(&mut self, command: impl Into<Command>) {
        let command = command.into();
        if command.is_enabled(self) {
            self.end_welcome();
            command.area().run(self);
            self.waker().wake();
        }
    }
}
