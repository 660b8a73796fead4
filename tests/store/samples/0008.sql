BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "answers" VALUES(1,'final_guess',NULL,1,'2026-12-30 00:49:17.474307');
INSERT INTO "answers" VALUES(1,'guess','same',1,'2026-12-30 00:49:16.996828');
INSERT INTO "answers" VALUES(1,'transfer',NULL,1,'2026-12-30 00:49:17.475133');
INSERT INTO "answers" VALUES(2,'final_guess',NULL,1,'2026-12-30 00:49:17.474307');
INSERT INTO "answers" VALUES(2,'guess',NULL,1,'2026-12-30 00:49:17.472528');
INSERT INTO "answers" VALUES(2,'shown/guess',NULL,1,'2026-12-30 00:49:17.469424');
INSERT INTO "answers" VALUES(2,'transfer',NULL,1,'2026-12-30 00:49:17.475133');
INSERT INTO "answers" VALUES(3,'final_guess',NULL,1,'2026-12-30 00:49:17.474307');
INSERT INTO "answers" VALUES(3,'guess',NULL,1,'2026-12-30 00:49:17.472528');
INSERT INTO "answers" VALUES(3,'transfer',NULL,1,'2026-12-30 00:49:17.475133');
INSERT INTO "answers" VALUES(5,'answer_1','1/3',0,'2026-12-30 00:49:17.731704');
INSERT INTO "answers" VALUES(5,'answer_2','90%',0,'2026-12-30 00:49:17.731715');
INSERT INTO "answers" VALUES(5,'answer_3','0.4',0,'2026-12-30 00:49:17.731718');
INSERT INTO "answers" VALUES(5,'clueless_guess','same',0,'2026-12-30 00:49:17.714748');
INSERT INTO "answers" VALUES(5,'explanation','He only guessed.',0,'2026-12-30 00:49:17.731720');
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
INSERT INTO "classes" VALUES(1,'72X2TK','350bf58ddc3fe89dbcfa8208678730e030779967b276e2f86ee5311011ebe1c4','Sample','guided','minds',NULL,1,0,0,0,'2026-12-30 00:49:16.598584','predict play reveal strategy why coins vote',0,'en',2);
INSERT INTO "classes" VALUES(2,'JD9R8D','38586ce136e1cc25736b5a912d5f3cd26c200e22f6d08363035919f0f73a8950','Year 9','free','clueless_predict',NULL,0,0,0,0,'2026-12-30 00:49:17.643587','clueless',1,'en',2);
INSERT INTO "classes" VALUES(3,'79H998','7c0489c90767a96cc5915a1c88c1d64fcaada7515ee1ee575a084ffec37e63e4','Year 9','unplugged','replay',NULL,0,0,0,0,'2026-12-30 00:49:17.786887','predict play reveal strategy why coins vote',0,'fr',2);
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
INSERT INTO "coin_runs" VALUES('9ef98142769baa98',2,980338159,55,70,0,1,54,0,'2026-12-30 00:49:18.134309','{"faces": {"HH": 954, "HT": 955, "TH": 934, "TT": 1007}, "first_page": [[0, 18, 20, 32, "prof", false], [1, 20, 21, 29, "prof", false], [2, 18, 17, 35, "prof", false], [3, 19, 17, 34, "prof", false], [4, 20, 22, 28, "prof", false], [5, 21, 12, 37, "prof", false], [6, 16, 14, 40, "prof", false], [7, 14, 22, 34, "prof", false], [8, 17, 16, 37, "prof", false], [9, 16, 16, 38, "prof", false], [10, 19, 23, 28, "prof", false], [11, 18, 15, 37, "prof", false], [12, 11, 20, 39, "prof", false], [13, 21, 22, 27, "prof", false], [14, 18, 17, 35, "prof", false], [15, 7, 25, 38, "prof", false], [16, 16, 17, 37, "prof", false], [17, 13, 16, 41, "prof", false], [18, 17, 15, 38, "prof", false], [19, 19, 14, 37, "prof", false], [20, 14, 16, 40, "prof", false], [21, 19, 21, 30, "prof", false], [22, 21, 27, 22, "group_b", false], [23, 26, 12, 32, "prof", false], [24, 18, 21, 31, "prof", false], [25, 14, 23, 33, "prof", false], [26, 20, 23, 27, "prof", false], [27, 21, 12, 37, "prof", false], [28, 11, 24, 35, "prof", false], [29, 16, 22, 32, "prof", false], [30, 17, 22, 31, "prof", false], [31, 16, 22, 32, "prof", false], [32, 21, 15, 34, "prof", false], [33, 18, 15, 37, "prof", false], [34, 15, 15, 40, "prof", false], [35, 28, 12, 30, "prof", false], [36, 17, 17, 36, "prof", false], [37, 17, 16, 37, "prof", false], [38, 16, 19, 35, "prof", false], [39, 18, 11, 41, "prof", false], [40, 18, 15, 37, "prof", false], [41, 17, 17, 36, "prof", false], [42, 20, 20, 30, "prof", false], [43, 14, 19, 37, "prof", false], [44, 20, 22, 28, "prof", false], [45, 19, 15, 36, "prof", false], [46, 13, 22, 35, "prof", false], [47, 13, 25, 32, "prof", false], [48, 19, 20, 31, "prof", false], [49, 13, 21, 36, "prof", false]]}',0);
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
INSERT INTO "comparisons" VALUES('ab558561ee38067e',7,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[3, 1], [2, 1]], "before": null}',4,'2026-12-30 00:49:17.586274',1);
INSERT INTO "comparisons" VALUES('ed1e71e9dd629ae3',339513621,'3-1-classic','{"entries": [["", "SW", 1, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[2, 0], [2, 2]], "before": null}',6,'2026-12-30 00:49:18.030817',0);
INSERT INTO "comparisons" VALUES('8dcade73daf83b55',219556306,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1000], ["", "WW", 0, 2, 1000]], "tallies": [[3000, 1410], [2000, 1334]], "before": [[3, 1], [2, 1]]}',4,'2026-12-30 00:49:18.179797',0);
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
INSERT INTO "hand_tosses" VALUES(0,1,0,1,'HT',4,'2026-12-30 00:49:17.564457');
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
INSERT INTO "host_rounds" VALUES(2,1,3,2,1,1,'2026-12-30 00:49:17.354700',1);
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
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_key UNIQUE ("key")
);
INSERT INTO "players" VALUES(1,'866ee1f9a94bb1294b074f2212ee9833:72X2TK',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'2026-12-30 00:49:16.898720',NULL);
INSERT INTO "players" VALUES(2,'5d9bb968718b4e132db9e9cc05db8b0a:72X2TK',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,'2026-12-30 00:49:16.968193',NULL);
INSERT INTO "players" VALUES(3,'5b6b3fafdc2dde2014c49c96f81a9a3c:72X2TK',1,3,'Noble Dolphin','Removed',1,NULL,NULL,'2026-12-30 00:49:16.982684',NULL);
INSERT INTO "players" VALUES(4,'ef107322224bd78f79c4c95f8c459e54',NULL,NULL,NULL,NULL,0,NULL,NULL,'2026-12-30 00:49:17.496880',NULL);
INSERT INTO "players" VALUES(5,'c27102810e2524e2375fea925751be01:JD9R8D',2,1,'Epic Meerkat',NULL,0,NULL,NULL,'2026-12-30 00:49:17.677840','007');
INSERT INTO "players" VALUES(6,'screen:79H998',3,NULL,NULL,NULL,0,NULL,NULL,'2026-12-30 00:49:17.882066',NULL);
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
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2026-12-30 00:49:17.095659');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2026-12-30 00:49:17.136769');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2026-12-30 00:49:17.185180');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2026-12-30 00:49:17.222345');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2026-12-30 00:49:17.254169');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2026-12-30 00:49:17.309419');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2026-12-30 00:49:17.388699');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2026-12-30 00:49:17.516823');
INSERT INTO "rounds" VALUES(6,1,2,'3-1-classic','reveal','',1,NULL,NULL,NULL,NULL,'2026-12-30 00:49:17.883351');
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
INSERT INTO "secrets" VALUES('session','7ea78fab0eebf8a18ba0123bddd156a664ee351b329c76b6986fed59be33a13a');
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
INSERT INTO "strategy_runs" VALUES('b2f6c07ec11d165a',1,655934894,'3-1-classic',300,93,400,270,'2026-12-30 00:49:18.079551','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", true, true, "higher", 51], ["stay", true, true, "lower", 42], ["stay", false, false, "lower", 116], ["stay", false, false, "higher", 91], ["switch", true, false, "higher", 137], ["switch", true, false, "lower", 133], ["switch", false, true, "lower", 71], ["switch", false, true, "higher", 59]], "running": {"stay": [[1, 1], [2, 2], [3, 2], [4, 3], [5, 4], [6, 4], [7, 4], [8, 5], [9, 5], [10, 5], [11, 6], [12, 7], [13, 7], [14, 7], [16, 8], [17, 9], [19, 10], [21, 11], [23, 12], [25, 13], [28, 15], [31, 17], [34, 18], [37, 19], [41, 19], [45, 20], [49, 22], [54, 23], [60, 26], [66, 28], [72, 30], [79, 30], [87, 32], [96, 32], [105, 36], [116, 39], [128, 43], [140, 45], [154, 46], [170, 48], [187, 52], [205, 58], [226, 63], [248, 71], [273, 80], [300, 93]], "switch": [[1, 1], [2, 2], [3, 3], [4, 4], [5, 5], [6, 6], [7, 7], [8, 8], [9, 9], [10, 9], [11, 10], [12, 10], [13, 11], [15, 12], [16, 12], [18, 14], [20, 16], [22, 17], [24, 18], [27, 19], [30, 21], [33, 23], [36, 25], [40, 27], [44, 30], [49, 33], [54, 36], [60, 39], [66, 43], [73, 46], [81, 49], [89, 55], [99, 63], [109, 71], [121, 80], [133, 89], [147, 100], [163, 112], [180, 121], [199, 133], [220, 149], [243, 167], [268, 184], [296, 199], [328, 224], [362, 242], [400, 270]]}}',0);
INSERT INTO "strategy_runs" VALUES('369b9bfd12d0a88e',4,687649391,'5-3-clueless',16,6,24,8,'2026-12-30 00:49:18.117728','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["stay", false, false, null, 10], ["no_choice", false, false, null, 60], ["stay", true, true, null, 6], ["switch", false, true, null, 16], ["switch", true, false, null, 8]], "running": {"stay": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 2], [6, 2], [7, 3], [8, 3], [9, 4], [10, 5], [11, 5], [12, 6], [13, 6], [14, 6], [15, 6], [16, 6]], "switch": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 3], [6, 3], [7, 3], [8, 4], [9, 4], [10, 5], [11, 5], [12, 5], [13, 5], [14, 6], [15, 6], [16, 7], [17, 7], [18, 7], [19, 7], [20, 8], [21, 8], [22, 8], [23, 8], [24, 8]]}}',0);
CREATE TABLE typed_counts (
	player_id INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	line INTEGER NOT NULL, 
	counts JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_typed_counts PRIMARY KEY (player_id, sheet, line), 
	CONSTRAINT fk_typed_counts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "typed_counts" VALUES(6,'hands/guess',0,'{"stay": 0, "switch": 0, "same": 12}','2026-12-30 00:49:17.956789');
INSERT INTO "typed_counts" VALUES(6,'pairs/play',2,'{"stay_games": 9, "stay_wins": 3, "switch_games": 0, "switch_wins": 0}','2026-12-30 00:49:18.005353');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',9);
INSERT INTO "sqlite_sequence" VALUES('classes',3);
COMMIT;
