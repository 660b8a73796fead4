BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE answers (
	player_id INTEGER NOT NULL, 
	question TEXT NOT NULL, 
	given TEXT, 
	is_closed BOOLEAN NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_answers PRIMARY KEY (player_id, question), 
	CONSTRAINT fk_answers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "answers" VALUES(1,'final_guess',NULL,1,'2026-12-30 10:39:18.957664');
INSERT INTO "answers" VALUES(1,'guess','same',1,'2026-12-30 10:39:18.388519');
INSERT INTO "answers" VALUES(1,'transfer',NULL,1,'2026-12-30 10:39:18.958401');
INSERT INTO "answers" VALUES(2,'final_guess',NULL,1,'2026-12-30 10:39:18.957664');
INSERT INTO "answers" VALUES(2,'guess',NULL,1,'2026-12-30 10:39:18.956353');
INSERT INTO "answers" VALUES(2,'shown/guess',NULL,1,'2026-12-30 10:39:18.954105');
INSERT INTO "answers" VALUES(2,'transfer',NULL,1,'2026-12-30 10:39:18.958401');
INSERT INTO "answers" VALUES(3,'final_guess',NULL,1,'2026-12-30 10:39:18.957664');
INSERT INTO "answers" VALUES(3,'guess',NULL,1,'2026-12-30 10:39:18.956353');
INSERT INTO "answers" VALUES(3,'transfer',NULL,1,'2026-12-30 10:39:18.958401');
INSERT INTO "answers" VALUES(5,'answer_1','1/3',0,'2026-12-30 10:39:19.239545');
INSERT INTO "answers" VALUES(5,'answer_2','90%',0,'2026-12-30 10:39:19.239553');
INSERT INTO "answers" VALUES(5,'answer_3','0.4',0,'2026-12-30 10:39:19.239556');
INSERT INTO "answers" VALUES(5,'clueless_guess','same',0,'2026-12-30 10:39:19.217876');
INSERT INTO "answers" VALUES(5,'explanation','He only guessed.',0,'2026-12-30 10:39:19.239558');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code TEXT NOT NULL, 
	teacher_hash TEXT NOT NULL, 
	title TEXT NOT NULL, 
	pace TEXT NOT NULL, 
	slide TEXT NOT NULL, 
	address TEXT, 
	ask_names BOOLEAN NOT NULL, 
	rehearsal BOOLEAN NOT NULL, 
	locked BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, steps TEXT DEFAULT 'predict play reveal strategy why coins vote' NOT NULL, ask_ids BOOLEAN DEFAULT 0 NOT NULL, language TEXT DEFAULT 'en' NOT NULL, problem_set INTEGER DEFAULT '1' NOT NULL, 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_teacher_hash UNIQUE (teacher_hash)
);
INSERT INTO "classes" VALUES(1,'T9N7HN','7302561b4e4ad86e5b65c03309a16dc75c2167876714fc0436fb1f007c6f4970','Sample','guided','minds',NULL,1,0,0,0,'2026-12-30 10:39:18.087278','predict play reveal strategy why coins vote',0,'en',2);
INSERT INTO "classes" VALUES(2,'8HJ7WK','591b2b043bdf51e2cd4fd7a0c117524308029a0392e9b72511b074936f7c0eb7','Year 9','free','clueless_predict',NULL,0,0,0,0,'2026-12-30 10:39:19.151255','clueless',1,'en',2);
INSERT INTO "classes" VALUES(3,'27N8NW','fd8bbb707f54a2ef55d7dccc475a717ab2251eeae6ecbe52b4082c2224c3b25b','Year 9','unplugged','replay',NULL,0,0,0,0,'2026-12-30 10:39:19.301654','predict play reveal strategy why coins vote',0,'fr',2);
CREATE TABLE coin_runs (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	tosses INTEGER NOT NULL, 
	group_a INTEGER NOT NULL, 
	group_b INTEGER NOT NULL, 
	prof INTEGER NOT NULL, 
	ties INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_coin_runs PRIMARY KEY (id), 
	CONSTRAINT fk_coin_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "coin_runs" VALUES('b208800cc3a8771a',2,980338159,55,70,0,1,54,0,'2026-12-30 10:39:19.655134','{"faces": {"HH": 954, "HT": 955, "TH": 934, "TT": 1007}, "first_page": [[0, 18, 20, 32, "prof", false], [1, 20, 21, 29, "prof", false], [2, 18, 17, 35, "prof", false], [3, 19, 17, 34, "prof", false], [4, 20, 22, 28, "prof", false], [5, 21, 12, 37, "prof", false], [6, 16, 14, 40, "prof", false], [7, 14, 22, 34, "prof", false], [8, 17, 16, 37, "prof", false], [9, 16, 16, 38, "prof", false], [10, 19, 23, 28, "prof", false], [11, 18, 15, 37, "prof", false], [12, 11, 20, 39, "prof", false], [13, 21, 22, 27, "prof", false], [14, 18, 17, 35, "prof", false], [15, 7, 25, 38, "prof", false], [16, 16, 17, 37, "prof", false], [17, 13, 16, 41, "prof", false], [18, 17, 15, 38, "prof", false], [19, 19, 14, 37, "prof", false], [20, 14, 16, 40, "prof", false], [21, 19, 21, 30, "prof", false], [22, 21, 27, 22, "group_b", false], [23, 26, 12, 32, "prof", false], [24, 18, 21, 31, "prof", false], [25, 14, 23, 33, "prof", false], [26, 20, 23, 27, "prof", false], [27, 21, 12, 37, "prof", false], [28, 11, 24, 35, "prof", false], [29, 16, 22, 32, "prof", false], [30, 17, 22, 31, "prof", false], [31, 16, 22, 32, "prof", false], [32, 21, 15, 34, "prof", false], [33, 18, 15, 37, "prof", false], [34, 15, 15, 40, "prof", false], [35, 28, 12, 30, "prof", false], [36, 17, 17, 36, "prof", false], [37, 17, 16, 37, "prof", false], [38, 16, 19, 35, "prof", false], [39, 18, 11, 41, "prof", false], [40, 18, 15, 37, "prof", false], [41, 17, 17, 36, "prof", false], [42, 20, 20, 30, "prof", false], [43, 14, 19, 37, "prof", false], [44, 20, 22, 28, "prof", false], [45, 19, 15, 36, "prof", false], [46, 13, 22, 35, "prof", false], [47, 13, 25, 32, "prof", false], [48, 19, 20, 31, "prof", false], [49, 13, 21, 36, "prof", false]]}',0);
CREATE TABLE comparisons (
	id TEXT NOT NULL, 
	seed BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	detail JSON NOT NULL, 
	player_id INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_comparisons PRIMARY KEY (id), 
	CONSTRAINT fk_comparisons_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "comparisons" VALUES('257cd3e1d1a88af9',7,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[3, 1], [2, 1]], "before": null}',4,'2026-12-30 10:39:19.088149',1);
INSERT INTO "comparisons" VALUES('79839da0e85897c2',339513621,'3-1-classic','{"entries": [["", "SW", 1, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[2, 0], [2, 2]], "before": null}',6,'2026-12-30 10:39:19.551699',0);
INSERT INTO "comparisons" VALUES('fbbb573dc76c372d',219556306,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1000], ["", "WW", 0, 2, 1000]], "tallies": [[3000, 1410], [2000, 1334]], "before": [[3, 1], [2, 1]]}',4,'2026-12-30 10:39:19.703029',0);
CREATE TABLE connection_checks (
	mark TEXT NOT NULL, 
	passed_at DATETIME NOT NULL, 
	CONSTRAINT pk_connection_checks PRIMARY KEY (mark)
);
CREATE TABLE hand_tosses (
	hh INTEGER NOT NULL, 
	ht INTEGER NOT NULL, 
	th INTEGER NOT NULL, 
	tt INTEGER NOT NULL, 
	last TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_hand_tosses PRIMARY KEY (player_id), 
	CONSTRAINT fk_hand_tosses_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "hand_tosses" VALUES(0,1,0,1,'HT',4,'2026-12-30 10:39:19.062122');
CREATE TABLE host_rounds (
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	gold INTEGER NOT NULL, 
	first_pick INTEGER NOT NULL, 
	opened INTEGER NOT NULL, 
	forced BOOLEAN NOT NULL, 
	played_at DATETIME NOT NULL, forced_so_far INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_host_rounds PRIMARY KEY (player_id, number), 
	CONSTRAINT fk_host_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "host_rounds" VALUES(2,1,3,3,1,0,'2026-12-30 10:39:18.848156',0);
CREATE TABLE "players" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	class_id INTEGER, 
	seat INTEGER, 
	nickname TEXT, 
	real_name TEXT, 
	removed BOOLEAN NOT NULL, 
	seat_code_hash TEXT, 
	seat_code_expires DATETIME, 
	created_at DATETIME NOT NULL, 
	student_id TEXT, 
	CONSTRAINT uq_players_class_id UNIQUE (class_id, seat), 
	CONSTRAINT uq_players_key UNIQUE ("key"), 
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1,'6108d49d00c8e5eb2a8a6926cfa4c641:T9N7HN',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'2026-12-30 10:39:18.295937',NULL);
INSERT INTO "players" VALUES(2,'fa3904328b4b7932306cc3f970d12611:T9N7HN',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,'2026-12-30 10:39:18.363037',NULL);
INSERT INTO "players" VALUES(3,'25df18405a198e58a443cc6228186e9d:T9N7HN',1,3,'Noble Dolphin','Removed',1,NULL,NULL,'2026-12-30 10:39:18.375001',NULL);
INSERT INTO "players" VALUES(4,'9b4db28a0015cf1f7bcb817d30ec3a7e',NULL,NULL,NULL,NULL,0,NULL,NULL,'2026-12-30 10:39:18.978169',NULL);
INSERT INTO "players" VALUES(5,'ca484330cbad4fe086c0b822707a0e54:8HJ7WK',2,1,'Epic Meerkat',NULL,0,NULL,NULL,'2026-12-30 10:39:19.182905','007');
INSERT INTO "players" VALUES(6,'screen:27N8NW',3,NULL,NULL,NULL,0,NULL,NULL,'2026-12-30 10:39:19.395238',NULL);
CREATE TABLE "rounds" (
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	gold INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	opened TEXT NOT NULL, 
	first_pick INTEGER, 
	final_pick INTEGER, 
	choice TEXT, 
	shown TEXT, 
	won BOOLEAN, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (player_id, number), 
	CONSTRAINT fk_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2026-12-30 10:39:18.488833');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2026-12-30 10:39:18.621678');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2026-12-30 10:39:18.666312');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2026-12-30 10:39:18.701350');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2026-12-30 10:39:18.733220');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2026-12-30 10:39:18.797631');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2026-12-30 10:39:18.880168');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2026-12-30 10:39:19.000728');
INSERT INTO "rounds" VALUES(6,1,2,'3-1-classic','reveal','',1,NULL,NULL,NULL,NULL,'2026-12-30 10:39:19.396412');
CREATE TABLE scores (
	player_id INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	choice TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	first_pick_right BOOLEAN NOT NULL, 
	shown TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	cleared INTEGER NOT NULL, undoable INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (player_id, rules, choice, won, first_pick_right, shown), 
	CONSTRAINT fk_scores_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES(1,'3-1-classic','stay',0,0,'higher',1,0,0);
INSERT INTO "scores" VALUES(1,'3-1-classic','switch',1,0,'higher',2,0,0);
INSERT INTO "scores" VALUES(2,'10-3-classic','switch',0,0,'',1,0,0);
INSERT INTO "scores" VALUES(2,'3-1-classic','stay',1,1,'lower',1,1,1);
INSERT INTO "scores" VALUES(3,'3-1-classic','stay',0,0,'higher',1,0,0);
INSERT INTO "scores" VALUES(4,'3-1-classic','switch',0,1,'lower',1,0,0);
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('session','74c8ceb4a2f6652aabe89b4ea69544be01fbf25598b173c5102ddc0ebd4d54a9');
CREATE TABLE strategy_runs (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	stay_games INTEGER NOT NULL, 
	stay_wins INTEGER NOT NULL, 
	switch_games INTEGER NOT NULL, 
	switch_wins INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_strategy_runs PRIMARY KEY (id), 
	CONSTRAINT fk_strategy_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "strategy_runs" VALUES('302dcbecd8a23f13',1,655934894,'3-1-classic',300,93,400,270,'2026-12-30 10:39:19.592429','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", true, true, "higher", 51], ["stay", true, true, "lower", 42], ["stay", false, false, "lower", 116], ["stay", false, false, "higher", 91], ["switch", true, false, "higher", 137], ["switch", true, false, "lower", 133], ["switch", false, true, "lower", 71], ["switch", false, true, "higher", 59]], "running": {"stay": [[1, 1], [2, 2], [3, 2], [4, 3], [5, 4], [6, 4], [7, 4], [8, 5], [9, 5], [10, 5], [11, 6], [12, 7], [13, 7], [14, 7], [16, 8], [17, 9], [19, 10], [21, 11], [23, 12], [25, 13], [28, 15], [31, 17], [34, 18], [37, 19], [41, 19], [45, 20], [49, 22], [54, 23], [60, 26], [66, 28], [72, 30], [79, 30], [87, 32], [96, 32], [105, 36], [116, 39], [128, 43], [140, 45], [154, 46], [170, 48], [187, 52], [205, 58], [226, 63], [248, 71], [273, 80], [300, 93]], "switch": [[1, 1], [2, 2], [3, 3], [4, 4], [5, 5], [6, 6], [7, 7], [8, 8], [9, 9], [10, 9], [11, 10], [12, 10], [13, 11], [15, 12], [16, 12], [18, 14], [20, 16], [22, 17], [24, 18], [27, 19], [30, 21], [33, 23], [36, 25], [40, 27], [44, 30], [49, 33], [54, 36], [60, 39], [66, 43], [73, 46], [81, 49], [89, 55], [99, 63], [109, 71], [121, 80], [133, 89], [147, 100], [163, 112], [180, 121], [199, 133], [220, 149], [243, 167], [268, 184], [296, 199], [328, 224], [362, 242], [400, 270]]}}',0);
INSERT INTO "strategy_runs" VALUES('36646592ea9fafb2',4,687649391,'5-3-clueless',16,6,24,8,'2026-12-30 10:39:19.632242','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["stay", false, false, null, 10], ["no_choice", false, false, null, 60], ["stay", true, true, null, 6], ["switch", false, true, null, 16], ["switch", true, false, null, 8]], "running": {"stay": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 2], [6, 2], [7, 3], [8, 3], [9, 4], [10, 5], [11, 5], [12, 6], [13, 6], [14, 6], [15, 6], [16, 6]], "switch": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 3], [6, 3], [7, 3], [8, 4], [9, 4], [10, 5], [11, 5], [12, 5], [13, 5], [14, 6], [15, 6], [16, 7], [17, 7], [18, 7], [19, 7], [20, 8], [21, 8], [22, 8], [23, 8], [24, 8]]}}',0);
CREATE TABLE typed_counts (
	player_id INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	line INTEGER NOT NULL, 
	counts JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_typed_counts PRIMARY KEY (player_id, sheet, line), 
	CONSTRAINT fk_typed_counts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "typed_counts" VALUES(6,'hands/guess',0,'{"stay": 0, "switch": 0, "same": 12}','2026-12-30 10:39:19.476133');
INSERT INTO "typed_counts" VALUES(6,'pairs/play',2,'{"stay_games": 9, "stay_wins": 3, "switch_games": 0, "switch_wins": 0}','2026-12-30 10:39:19.526112');
CREATE TABLE verifications (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	program TEXT NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_verifications PRIMARY KEY (id), 
	CONSTRAINT fk_verifications_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "verifications" VALUES('8335354b209a3ee7',4,'strategy','2026-12-30 10:39:19.727251','{"findings": [{"name": "rates.wrong", "facts": {"all_stay": 0.33, "all_switch": 0.5, "mixed": 0.458, "fair_all_stay": 0.333, "fair_all_switch": 0.667, "fair_mixed": 0.583}, "quotes": [], "guess": "either_card", "gauges": [["all_stay", 330, 265, 400], ["all_switch", 500, 605, 726], ["mixed", 458, 531, 635]]}], "doubts": [], "passed": []}');
INSERT INTO "verifications" VALUES('06a7490a9a51a0a8',4,'coins','2026-12-30 10:39:19.788549','{"findings": [], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "ties.passed", "facts": {"ties": 176}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('4eecf384827ebb08',4,'coins','2026-12-30 10:39:19.827987','{"findings": [{"name": "total.wrong", "facts": {"total": 832, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=586 (58.6%)"]], "guess": "ties_to_nobody", "gauges": [["wins", 832, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('318a8a69ae77b2a2',4,'coins','2026-12-30 10:39:19.862954','{"findings": [{"name": "total.wrong", "facts": {"total": 1253, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=246 (24.6%); Prof=748 (74.8%)"]], "guess": "ties_to_everybody", "gauges": [["wins", 1253, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('1d1a956d93da892e',4,'coins','2026-12-30 10:39:19.896158','{"findings": [{"name": "ties.share", "facts": {"side": "group_b", "wins": 291, "alone": 123, "fair": 170}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=291 (29.1%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 155, 200], ["group_b", 291, 150, 192], ["prof", 586, 628, 678]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('b0e2ed67caf45ff3',4,'coins','2026-12-30 10:39:19.930371','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 754, "alone": 586, "fair": 653}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=754 (75.4%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 155, 200], ["group_b", 123, 150, 192], ["prof", 754, 628, 678]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('23a94f36d0c88727',4,'coins','2026-12-30 10:39:19.964926','{"findings": [{"name": "ties.share", "facts": {"side": "group_a", "wins": 259, "alone": 123, "fair": 177}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=155 (15.5%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 259, 155, 200], ["group_b", 155, 150, 192], ["prof", 586, 628, 678]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('2889b81f1586622d',4,'coins','2026-12-30 10:39:19.997893','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 518, "alone": 588, "fair": 657}, "quotes": [[2003, "Wins: Group A=228 (22.8%); Group B=254 (25.4%); Prof=518 (51.8%)"]], "guess": "second_place", "gauges": [["group_a", 228, 137, 182], ["group_b", 254, 161, 208], ["prof", 518, 632, 683]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('a57ecbfd8ab5d69d',4,'coins','2026-12-30 10:39:20.032985','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "group_b", "points": 1148, "fair": 1500}, "quotes": [], "guess": "flipped_again", "gauges": [["group_a", 1554, 1365, 1637], ["group_b", 1148, 1365, 1637], ["prof", 3298, 2843, 3157]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "ties.passed", "facts": {"ties": 152}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('44435198cf85d648',4,'coins','2026-12-30 10:39:20.067085','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "prof", "points": 1977, "fair": 3000}, "quotes": [], "guess": "three_outcomes", "gauges": [["group_a", 1997, 1365, 1637], ["group_b", 2026, 1365, 1637], ["prof", 1977, 2843, 3157]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "ties.passed", "facts": {"ties": 223}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('8ddce8db1b8286fa',4,'coins','2026-12-30 10:39:20.098367','{"findings": [{"name": "coins.spread", "facts": {"first_line": 4, "last_line": 2002, "far": 1000, "fair": 219}, "quotes": [], "guess": "once_a_game", "gauges": [["far", 1000, 167, 273]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('915183363e8aa907',4,'coins','2026-12-30 10:39:20.106909','{"findings": [{"name": "inputs.games", "facts": {"asked": 1000, "games": 6}, "quotes": [[14, "Group A: 238 (23.8%); Group B: 256 (25.6%); Prof: 506 (50.6%)"]], "guess": "swapped_inputs", "gauges": [["games", 6, 1000, 1000]]}], "doubts": [], "passed": [{"name": "counts.passed", "facts": {"games": 6, "tosses": 1000}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 6, "tosses": 1000}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 6, "tosses": 1000}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('1b49a82ee6e111c8',4,'coins','2026-12-30 10:39:20.136779','{"findings": [{"name": "counts.sum", "facts": {"total": 5, "tosses": 6, "lines": 1000}, "quotes": [[4, "Group A: 1 (16.67%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "loop_ends", "gauges": [["points", 5, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 5}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 5}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 5}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 5}, "quotes": [], "guess": "", "gauges": []}, {"name": "ties.passed_for_two", "facts": {"ties": 270}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('02472319704d2e4d',4,'coins','2026-12-30 10:39:20.176235','{"findings": [{"name": "counts.sum", "facts": {"total": 12, "tosses": 6, "lines": 999}, "quotes": [[6, "Group A: 3 (50.0%); Group B: 2 (33.33%); Prof: 7 (116.67%)"]], "guess": "never_reset", "gauges": [["points", 12, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('73e0c88225761161',4,'coins','2026-12-30 10:39:20.209351','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 980}, "quotes": [[4, "Group A: 2 (0%); Group B: 1 (0%); Prof: 3 (0%)"]], "guess": "integer_division", "gauges": [["percent", 0.0, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "ties.passed", "facts": {"ties": 176}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('71e9e20100f9b3bd',4,'coins','2026-12-30 10:39:20.242173','{"findings": [{"name": "percent.wrong", "facts": {"printed": "16", "part": 1, "whole": 6, "rate": 0.16666666666666666, "lines": 804}, "quotes": [[4, "Group A: 2 (33%); Group B: 1 (16%); Prof: 3 (50%)"]], "guess": "integer_division", "gauges": [["percent", 0.16, 0.16666666666666666, 0.16666666666666666]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "ties.passed", "facts": {"ties": 176}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('7ede46f804b49add',4,'coins','2026-12-30 10:39:20.277771','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0.2", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 1000}, "quotes": [[4, "Group A: 2 (0.2%); Group B: 1 (0.1%); Prof: 3 (0.3%)"]], "guess": "wrong_total", "gauges": [["percent", 0.002, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "ties.passed", "facts": {"ties": 176}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('cab5bdcd0b4dab61',4,'coins','2026-12-30 10:39:20.314836','{"findings": [{"name": "repeats.next", "facts": {"repeated": 999, "distance": 1, "most": 176}, "quotes": [[6, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 999, 0, 176]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('7b3b76428e4fa5cd',4,'coins','2026-12-30 10:39:20.348105','{"findings": [{"name": "repeats.cycle", "facts": {"repeated": 950, "distance": 50, "most": 217}, "quotes": [[104, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 950, 0, 217]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {"games": 1000, "tosses": 6}, "quotes": [], "guess": "", "gauges": []}]}');
CREATE INDEX ix_strategy_runs_player_id ON strategy_runs (player_id);
CREATE INDEX ix_coin_runs_player_id ON coin_runs (player_id);
CREATE UNIQUE INDEX ix_rounds_unfinished ON rounds (player_id, rules) WHERE choice IS NULL;
CREATE INDEX ix_comparisons_player_id ON comparisons (player_id);
CREATE TRIGGER count_on_insert AFTER INSERT ON rounds
            FOR EACH ROW WHEN (new.choice IS NOT NULL) BEGIN
                INSERT INTO scores (player_id, rules, choice, won, first_pick_right, shown, games, cleared) VALUES (
                    new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
                    coalesce(new.shown, ''), 1, 0
                )
                ON CONFLICT (player_id, rules, choice, won, first_pick_right, shown) DO UPDATE SET games = scores.games + 1;
            END;
CREATE TRIGGER count_on_update AFTER UPDATE ON rounds
            FOR EACH ROW WHEN (new.choice IS NOT NULL AND old.choice IS NULL) BEGIN
                INSERT INTO scores (player_id, rules, choice, won, first_pick_right, shown, games, cleared) VALUES (
                    new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
                    coalesce(new.shown, ''), 1, 0
                )
                ON CONFLICT (player_id, rules, choice, won, first_pick_right, shown) DO UPDATE SET games = scores.games + 1;
            END;
CREATE INDEX ix_players_seat_code_hash ON players (seat_code_hash);
CREATE INDEX ix_verifications_player_id ON verifications (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',9);
INSERT INTO "sqlite_sequence" VALUES('classes',3);
COMMIT;
