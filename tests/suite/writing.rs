//! Writing files is safe.

use crate::support::{FIRST, Folder};

fn names(folder: &Folder) -> usize {
    std::fs::read_dir(folder.root()).unwrap().count()
}

#[test]
fn a_file_gets_what_standard_output_would() {
    let folder = Folder::new().with("a b.json", "old");
    assert_eq!(
        folder.run(&["-e", FIRST, "-e", "trace to \"a b.json\"; trace to t.dat as markdown"]).ok(),
        ""
    );
    assert_eq!(folder.read("a b.json"), folder.run(&["-e", FIRST, "-e", "trace as json"]).ok());
    assert_eq!(folder.read("t.dat"), folder.run(&["-e", FIRST, "-e", "trace as markdown"]).ok());
}

#[test]
fn a_failed_statement_leaves_the_old_file_and_no_other() {
    let folder = Folder::new().with("t.html", "old");
    folder.run(&["-e", "maze empty 200x200; trace to t.html"]).fails_with("limit::format");
    assert_eq!((folder.read("t.html").as_str(), names(&folder)), ("old", 1));
}

#[test]
fn no_input_and_no_earlier_result_is_replaced() {
    let folder = Folder::new().with("m.txt", "00").with("sub/out.txt", "push 0 0");
    folder.run(&["m.txt", "-e", "solve to sub/../m.txt"]).fails_with("file::over_input");
    folder.run(&["m.txt", "-e", "check sub to sub/out.txt"]).fails_with("file::over_input");
    folder
        .run(&["m.txt", "-e", "print path to a.txt; trace to ./a.txt"])
        .fails_with("file::written_twice");
    assert_eq!(
        ["m.txt", "sub/out.txt", "a.txt"].map(|name| folder.read(name)),
        ["00", "push 0 0", "(0,0)\n(0,1)\n"]
    );
}

#[test]
fn a_script_writes_beside_itself_and_nowhere_else() {
    let script =
        |target: &str| Folder::new().with("hw/s.maze", format!("{FIRST}\nsolve to \"{target}\""));
    let folder = script("out.svg");
    folder.run(&["hw/s.maze"]).ok();
    assert!(folder.read("hw/out.svg").starts_with("<svg"));

    let elsewhere = Folder::new();
    for target in ["../out.svg", elsewhere.path("out.svg").to_str().unwrap()] {
        script(target).run(&["hw/s.maze"]).fails_with("file::outside_folder");
    }
    #[cfg(unix)]
    {
        let folder = script("link/out.svg");
        std::os::unix::fs::symlink(elsewhere.root(), folder.path("hw/link")).unwrap();
        folder.run(&["hw/s.maze"]).fails_with("file::outside_folder");
    }
    assert_eq!(names(&elsewhere), 0);
}
