//! Pairs, groups and teams.

use crate::quick;
use testkit::school::*;

#[test]
fn the_number_of_a_moodle_group_is_no_students() {
    let school = quick::school();
    school.put("Red team_3_assignsubmission_file/w.tgz", &school.right);
    school.put("Blue team_1_assignsubmission_file/w.tgz", &school.flawed);
    for options in [&[][..], &["--teams"]] {
        school.fill(MOODLE, options).expect_code(0);
        school.expect_marks(&["18", "18", "17", "17"]);
    }
    let members = [
        ("Ann Ash", FULL, ""),
        ("Bo Birch", FULL, ""),
        ("Cy Cedar", FULL - 1, ""),
        ("Di Dill", FULL - 1, ""),
    ];
    school.expect(&members);

    let without_groups = MOODLE.replace("Red team", "").replace("Blue team", "");
    school
        .fill(without_groups, &[])
        .expect_text("neither that name nor a group");
    school.expect_marks(&[""; 4]);

    school.clear();
    school.put("Default group_assignsubmission_file/w.tgz", &school.right);
    for name in ["Default group", ""] {
        school
            .fill(MOODLE.replace("Blue team", name), &[])
            .expect_code(0);
        school.expect_marks(&["", "", "18", "18"]);
    }
}

#[test]
fn a_partner_is_marked_only_with_teams_and_only_if_no_claim_conflicts() {
    let school = quick::school();
    school.hand_in(
        "ashann_101_1_w.tgz",
        &school.right,
        &["Ann Ash", "Bo Birch"],
    );
    school
        .fill(CANVAS, &[])
        .expect_text("does not mark its author Bo Birch: give --teams");
    school.expect_marks(&["18", "", ""]);
    school.fill(CANVAS, &["--teams"]).expect_code(0);
    school.expect_marks(&["18", "18", ""]);
    school.run("in", &["--teams"]).expect_code(0);
    school.expect(&[("Ann Ash", FULL, ""), ("Bo Birch", FULL, "")]);

    school.hand_in(
        "cedarcy_103_2_w.tgz",
        &school.right,
        &["Cy Cedar", "Bo Birch"],
    );
    school
        .fill(CANVAS, &["--teams"])
        .expect_text("Birch, Bo (no mark): unsettled: both ashann_101_1_w.tgz (18) and cedarcy");
    school.expect_marks(&["18", "", "18"]);

    school.put("birch.tgz", &school.flawed);
    school
        .course
        .write("out/adjustments.csv", "student,mark\nbirch,15\n");
    school.fill(CANVAS, &["--teams"]).expect_code(0);
    school.expect_marks(&["18", "15", "18"]);
    for file in ["in/birch.tgz", "out/adjustments.csv"] {
        std::fs::remove_file(school.course.path(file)).unwrap();
    }

    // Whoever hands in another's archive cannot take their mark away.
    school.hand_in("cedarcy_103_2_w.tgz", &school.flawed, &["Ann Ash"]);
    school
        .fill(CANVAS, &["--teams", "--drop-missing"])
        .expect_text("cedarcy_103_2_w.tgz says that it is by Ann Ash");
    school.expect_marks(&["18", "18", "17"]);
}

#[test]
fn a_roster_names_teams() {
    let school = quick::school();
    school.course.write(
        "roster.csv",
        "login,team\nash,otters\nbirch,otters\ncedar,owls\n",
    );
    for name in ["Otters.tgz", "birch.tgz"] {
        school.hand_in(name, &school.right, &["Bo Birch", "Cy Cedar"]);
        school
            .fill(CANVAS, &["--roster", "roster.csv", "--teams"])
            .expect_text("Cy Cedar: they are not in that team");
        school.expect_marks(&["18", "18", ""]);
        school.clear();
    }
    school.put("otters.tgz", &school.right);
    school
        .fill(CANVAS, &["--roster", "roster.csv"])
        .expect_text("Give --teams");
    school.expect_marks(&["", "", ""]);
}

#[test]
fn a_moodle_group_may_have_any_name() {
    let school = quick::school();
    for (group, in_download, mark) in [
        (".NET", ".NET", "18"),
        ("What? *Stars*", "What_ _Stars_", "18"),
        ("7", "7", "18"),
        ("Cy Cedar", "Cy Cedar", "18"),
        ("Blue_team", "Blue team", ""),
        ("Default group", "Default group", ""),
    ] {
        for separator in ["/", "_"] {
            let name = format!("{in_download}_3_assignsubmission_file{separator}w.tgz");
            school
                .course
                .write("in", zip(&vec![(name, tgz(&entries("", &school.right)))]));
            school
                .fill(MOODLE.replace("Red team", group), &[])
                .expect_code(0);
            school.expect_marks(&[mark, mark, "", ""]);
            std::fs::remove_dir_all(school.course.path("out")).unwrap();
        }
    }
}

#[test]
fn a_word_for_no_team_names_none_and_a_forgotten_flag_is_told() {
    let school = quick::school();
    school.put("ash.tgz", &school.right);
    let with_roster = ["--roster", "roster.csv", "--teams"];
    for (team, partners) in [("none", ""), ("-", ""), ("N/A", ""), ("1", "18")] {
        school.course.write(
            "roster.csv",
            format!("login,team\nash,{team}\nbirch,{team}\n"),
        );
        school.fill(CANVAS, &with_roster).expect_code(0);
        school.expect_marks(&["18", partners, ""]);
    }
    school
        .fill(CANVAS, &[])
        .expect_text("Birch__Bo_102: was 18, and now has no row");
}
