BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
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
INSERT INTO "answers" VALUES(1,'guess','same',0,'2027-01-01 05:10:41.733476');
INSERT INTO "answers" VALUES(5,'answer_1','1/3',0,'2027-01-01 05:10:42.145410');
INSERT INTO "answers" VALUES(5,'answer_2','90%',0,'2027-01-01 05:10:42.145417');
INSERT INTO "answers" VALUES(5,'answer_3','0.4',0,'2027-01-01 05:10:42.145419');
INSERT INTO "answers" VALUES(5,'clueless_guess','same',0,'2027-01-01 05:10:42.134880');
INSERT INTO "answers" VALUES(5,'explanation','He only guessed.',0,'2027-01-01 05:10:42.145421');
INSERT INTO "answers" VALUES(10,'answer_1','3/8',0,'2027-01-01 05:10:42.426343');
INSERT INTO "answers" VALUES(10,'answer_2','1/6',0,'2027-01-01 05:10:42.426348');
INSERT INTO "answers" VALUES(10,'answer_3','75%',0,'2027-01-01 05:10:42.426350');
INSERT INTO "answers" VALUES(10,'explanation','Count them.',0,'2027-01-01 05:10:42.426351');
INSERT INTO "answers" VALUES(10,'fake_flips','HHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHT',0,'2027-01-01 05:10:42.415205');
INSERT INTO "answers" VALUES(10,'real_flips','HTTTHHHTHT',0,'2027-01-01 05:10:42.419533');
INSERT INTO "answers" VALUES(10,'shown/run_guess',NULL,1,'2027-01-01 05:10:42.422631');
INSERT INTO "answers" VALUES(11,'answer_1','3/8',0,'2027-01-01 05:10:42.514167');
INSERT INTO "answers" VALUES(11,'answer_2','1/6',0,'2027-01-01 05:10:42.514172');
INSERT INTO "answers" VALUES(11,'answer_3','75%',0,'2027-01-01 05:10:42.514174');
INSERT INTO "answers" VALUES(11,'explanation','Count them.',0,'2027-01-01 05:10:42.514175');
INSERT INTO "answers" VALUES(11,'shown/sick_guess',NULL,1,'2027-01-01 05:10:42.510065');
INSERT INTO "answers" VALUES(12,'answer_1','3/7',0,'2027-01-01 05:10:42.582253');
INSERT INTO "answers" VALUES(12,'answer_2','7/10',0,'2027-01-01 05:10:42.582259');
INSERT INTO "answers" VALUES(12,'answer_3','99/100',0,'2027-01-01 05:10:42.582261');
INSERT INTO "answers" VALUES(12,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 05:10:42.582263');
INSERT INTO "answers" VALUES(13,'answer_1','2/7',0,'2027-01-01 05:10:42.602212');
INSERT INTO "answers" VALUES(13,'answer_2','1',0,'2027-01-01 05:10:42.602217');
INSERT INTO "answers" VALUES(13,'answer_3','1',0,'2027-01-01 05:10:42.602219');
INSERT INTO "answers" VALUES(13,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 05:10:42.602220');
INSERT INTO "answers" VALUES(14,'answer_1','9/20',0,'2027-01-01 05:10:42.622208');
INSERT INTO "answers" VALUES(14,'answer_2','3/5',0,'2027-01-01 05:10:42.622215');
INSERT INTO "answers" VALUES(14,'answer_3','1',0,'2027-01-01 05:10:42.622217');
INSERT INTO "answers" VALUES(14,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 05:10:42.622218');
INSERT INTO "answers" VALUES(15,'answer_1','3/7',0,'2027-01-01 05:10:42.780717');
INSERT INTO "answers" VALUES(15,'answer_2','5/9',0,'2027-01-01 05:10:42.780724');
INSERT INTO "answers" VALUES(15,'answer_3','3/4',0,'2027-01-01 05:10:42.780726');
INSERT INTO "answers" VALUES(15,'attempt','2',0,'2027-01-01 05:10:42.780728');
INSERT INTO "answers" VALUES(15,'attempt/allowed','3',0,'2027-01-01 05:10:42.786710');
INSERT INTO "answers" VALUES(15,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 05:10:42.780727');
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
	created_at DATETIME NOT NULL, steps TEXT DEFAULT 'predict play reveal strategy why coins vote' NOT NULL, ask_ids BOOLEAN DEFAULT 0 NOT NULL, language TEXT DEFAULT 'en' NOT NULL, problem_set INTEGER DEFAULT '1' NOT NULL, due_at DATETIME, times_erased INTEGER DEFAULT '0' NOT NULL, topic TEXT DEFAULT 'doors' NOT NULL, 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_teacher_hash UNIQUE (teacher_hash)
);
INSERT INTO "classes" VALUES(1,'8RX2CX','0c9b8ebcfdcbe3c4a7e2bd8644dba753a59307c4e38745d437f6ffc3dacd22c1','Sample','guided','doors',NULL,1,0,0,0,'2027-01-01 05:10:41.534147','predict play reveal why tree ticket',0,'en',3,NULL,0,'doors');
INSERT INTO "classes" VALUES(2,'D97892','5c6839794559771eae165226f2d393f72ddbb25e908db9a16d6fe3b5a495a9cd','Year 9','free','clueless_predict',NULL,0,0,0,0,'2027-01-01 05:10:42.097644','clueless',1,'en',3,NULL,0,'doors');
INSERT INTO "classes" VALUES(3,'X999HD','a4550b411b628b80dfcacb3e3e1e9e4f1bce5b09b4e4d6c7db2d319305e976d1','Year 9','unplugged','predict',NULL,0,0,0,0,'2027-01-01 05:10:42.186513','predict play reveal why tree ticket',0,'fr',3,NULL,0,'doors');
INSERT INTO "classes" VALUES(4,'D8FH82','51331af32b6390515f46e1e7a51a180bfd721e98009520be570ca1a0c73910e1','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 05:10:42.361927','predict play reveal tree coins ticket',0,'en',1,NULL,0,'luck');
INSERT INTO "classes" VALUES(5,'H2D9HF','5fca22c8f298c3c1326d58e2d19747d4c1b8ce55e3a5c02148a744696e01b42b','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 05:10:42.445773','predict play reveal tree twist ticket',0,'en',1,NULL,0,'alarms');
INSERT INTO "classes" VALUES(6,'WK9X7D','7e7c4f48a028c23d4e0d03ed874403afd7e190039bcd5b4f04c8d42336366156','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 05:10:42.532636','play',1,'en',3,'2020-01-01 10:00:00.000000',0,'doors');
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
INSERT INTO "coin_runs" VALUES('c999d031c5a3b19a',2,357701128,55,70,1,0,54,1,'2027-01-01 05:10:42.852090','{"faces": {"HH": 962, "HT": 970, "TH": 969, "TT": 949}, "first_page": [[0, 20, 18, 32, "prof", false], [1, 21, 19, 30, "prof", false], [2, 16, 23, 31, "prof", false], [3, 17, 16, 37, "prof", false], [4, 20, 20, 30, "prof", false], [5, 18, 13, 39, "prof", false], [6, 13, 16, 41, "prof", false], [7, 16, 20, 34, "prof", false], [8, 15, 16, 39, "prof", false], [9, 21, 20, 29, "prof", false], [10, 26, 18, 26, "group_a", true], [11, 15, 18, 37, "prof", false], [12, 16, 20, 34, "prof", false], [13, 16, 20, 34, "prof", false], [14, 21, 17, 32, "prof", false], [15, 20, 20, 30, "prof", false], [16, 18, 15, 37, "prof", false], [17, 17, 13, 40, "prof", false], [18, 15, 20, 35, "prof", false], [19, 14, 15, 41, "prof", false], [20, 15, 18, 37, "prof", false], [21, 11, 16, 43, "prof", false], [22, 18, 18, 34, "prof", false], [23, 20, 23, 27, "prof", false], [24, 14, 15, 41, "prof", false], [25, 15, 18, 37, "prof", false], [26, 21, 16, 33, "prof", false], [27, 16, 24, 30, "prof", false], [28, 19, 18, 33, "prof", false], [29, 18, 17, 35, "prof", false], [30, 12, 16, 42, "prof", false], [31, 15, 12, 43, "prof", false], [32, 20, 10, 40, "prof", false], [33, 17, 23, 30, "prof", false], [34, 23, 16, 31, "prof", false], [35, 17, 19, 34, "prof", false], [36, 18, 15, 37, "prof", false], [37, 18, 16, 36, "prof", false], [38, 16, 15, 39, "prof", false], [39, 18, 16, 36, "prof", false], [40, 14, 15, 41, "prof", false], [41, 23, 18, 29, "prof", false], [42, 25, 13, 32, "prof", false], [43, 12, 18, 40, "prof", false], [44, 18, 19, 33, "prof", false], [45, 20, 14, 36, "prof", false], [46, 13, 15, 42, "prof", false], [47, 14, 19, 37, "prof", false], [48, 19, 17, 34, "prof", false], [49, 17, 14, 39, "prof", false]]}',0);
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
INSERT INTO "comparisons" VALUES('91f228eb5d2c8ecb',7,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[3, 1], [2, 1]], "before": null}',4,'2027-01-01 05:10:42.063739',1);
INSERT INTO "comparisons" VALUES('41b67d9d83ff5f01',339513621,'3-1-classic','{"entries": [["", "SW", 1, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[2, 0], [2, 2]], "before": null}',6,'2027-01-01 05:10:42.345685',0);
INSERT INTO "comparisons" VALUES('739e055a49a238ee',261897306,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1000], ["", "WW", 0, 2, 1000]], "tallies": [[3000, 1361], [2000, 1318]], "before": [[3, 1], [2, 1]]}',4,'2027-01-01 05:10:42.880874',0);
CREATE TABLE connection_checks (
	mark TEXT NOT NULL, 
	passed_at DATETIME NOT NULL, 
	CONSTRAINT pk_connection_checks PRIMARY KEY (mark)
);
CREATE TABLE corrections (
	player_id INTEGER NOT NULL, 
	real_name TEXT, 
	student_id TEXT, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_corrections PRIMARY KEY (player_id), 
	CONSTRAINT fk_corrections_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "corrections" VALUES(15,'Bo Ng','2','2027-01-01 05:10:42.746366');
CREATE TABLE earlier_attempts (
	player_id INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	given JSON NOT NULL, 
	explanation TEXT NOT NULL, 
	points INTEGER, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_earlier_attempts PRIMARY KEY (player_id, attempt), 
	CONSTRAINT fk_earlier_attempts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "earlier_attempts" VALUES(15,1,'{"answer_1": "1", "answer_2": "1", "answer_3": "1"}','=It is not even.
The <b>host</b> knows.',NULL,'2027-01-01 05:10:42.734417');
CREATE TABLE erasures (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_code TEXT, 
	player_keys JSON NOT NULL
);
CREATE TABLE gradebooks (
	class_id INTEGER NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_gradebooks PRIMARY KEY (class_id), 
	CONSTRAINT fk_gradebooks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "gradebooks" VALUES(6,'{"headings": ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], "names": [0], "ids": [1, 2, 3], "rows": [["Voss, Ty", "101", "007123", "tvoss", "Stats A"], ["Pe\u00f1a Ruiz, Ana Luc\u00eda", "102", "007124", "apena", "Stats A"]], "lms": "canvas"}');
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
INSERT INTO "hand_tosses" VALUES(0,1,0,1,'HT',4,'2027-01-01 05:10:42.042956');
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
INSERT INTO "host_rounds" VALUES(2,1,2,1,3,1,'2027-01-01 05:10:41.965080',1);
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
	student_id TEXT, plain_name TEXT, plain_id TEXT, 
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_class_id UNIQUE (class_id, seat), 
	CONSTRAINT uq_players_key UNIQUE ("key")
);
INSERT INTO "players" VALUES(1,'3535c955ea29b6c33ee0baa825c420a7:8RX2CX',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'2027-01-01 05:10:41.677463',NULL,'zoe',NULL);
INSERT INTO "players" VALUES(2,'b9fcc5bb04f1a4e62415511d55240197:8RX2CX',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,'2027-01-01 05:10:41.722312',NULL,'11',NULL);
INSERT INTO "players" VALUES(3,'b5704d91d6a3c5413f2ddfdf20b8ee51:8RX2CX',1,3,'Noble Dolphin','Removed',1,NULL,NULL,'2027-01-01 05:10:41.728174',NULL,'removed',NULL);
INSERT INTO "players" VALUES(4,'decf50612396070a10c0671c11ec6e23',NULL,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 05:10:42.017116',NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'9832c573b626a17a425147221b7ef7a4:D97892',2,1,'Epic Meerkat',NULL,0,NULL,NULL,'2027-01-01 05:10:42.114539','007',NULL,'7');
INSERT INTO "players" VALUES(6,'screen:X999HD',3,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 05:10:42.285408',NULL,NULL,NULL);
INSERT INTO "players" VALUES(10,'cfecf0e49aeed40dbc3a5901d02f27eb:D8FH82',4,1,'Gentle Badger',NULL,0,NULL,NULL,'2027-01-01 05:10:42.384810',NULL,NULL,NULL);
INSERT INTO "players" VALUES(11,'aee5669061949be277fe398cf273460c:H2D9HF',5,1,'Graceful Puffin',NULL,0,NULL,NULL,'2027-01-01 05:10:42.466429',NULL,NULL,NULL);
INSERT INTO "players" VALUES(12,'be973dd1f0e0af7c867d71fc70f5a7cf:WK9X7D',6,1,'Honest Leopard','Ty Voss',0,NULL,NULL,'2027-01-01 05:10:42.550098','7123','ty voss','7123');
INSERT INTO "players" VALUES(13,'b1c2b27ef897fbddb5e37f10f097c83a:WK9X7D',6,2,'Nimble Octopus','Ty Voss',0,NULL,NULL,'2027-01-01 05:10:42.590376','7123','ty voss','7123');
INSERT INTO "players" VALUES(14,'33af116bc61bdfe4513f72dc2df201b3:WK9X7D',6,3,'Sunny Quokka','Ana Peña',0,NULL,NULL,'2027-01-01 05:10:42.610091','oops','ana pena','oops');
INSERT INTO "players" VALUES(15,'844e97be921a96b1005426e11e731bf8:WK9X7D',6,4,'Crimson Wombat','Bo Ng',0,NULL,NULL,'2027-01-01 05:10:42.721697','1','bo ng','1');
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
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 05:10:41.786005');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 05:10:41.795536');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 05:10:41.802693');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2027-01-01 05:10:41.813836');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2027-01-01 05:10:41.821371');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2027-01-01 05:10:41.843241');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 05:10:41.976128');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2027-01-01 05:10:42.022021');
INSERT INTO "rounds" VALUES(6,1,2,'3-1-classic','reveal','',1,NULL,NULL,NULL,NULL,'2027-01-01 05:10:42.286741');
CREATE TABLE "rulings" (
	player_id INTEGER NOT NULL, 
	points INTEGER, 
	chosen_at DATETIME, 
	played_at DATETIME NOT NULL, 
	identified JSON, 
	chosen_over JSON, 
	CONSTRAINT pk_rulings PRIMARY KEY (player_id), 
	CONSTRAINT fk_rulings_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rulings" VALUES(13,2,'2027-01-01 05:10:42.712267','2027-01-01 05:10:42.793599',NULL,'[1, 2]');
INSERT INTO "rulings" VALUES(14,NULL,NULL,'2027-01-01 05:10:42.702682','{"seen": ["Ana Pe\u00f1a", "oops"], "student": ["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]], "considered": [["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]]]}',NULL);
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
INSERT INTO "secrets" VALUES('session','aae53b6277483014a28194769a018cf0cda068ba8005b87ca04ffd1fd5ab0ee2');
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
INSERT INTO "strategy_runs" VALUES('702360afe90c5a0c',1,889126174,'3-1-classic',300,102,400,247,'2027-01-01 05:10:42.820554','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", true, true, "lower", 46], ["stay", false, false, "lower", 93], ["stay", false, false, "higher", 105], ["stay", true, true, "higher", 56], ["switch", false, true, "higher", 87], ["switch", false, true, "lower", 66], ["switch", true, false, "lower", 126], ["switch", true, false, "higher", 121]], "running": {"stay": [[1, 1], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2], [7, 2], [8, 3], [9, 4], [10, 4], [11, 4], [12, 5], [13, 6], [14, 6], [16, 6], [17, 7], [19, 7], [21, 8], [23, 9], [25, 9], [28, 10], [31, 12], [34, 13], [37, 14], [41, 15], [45, 17], [49, 18], [54, 19], [60, 19], [66, 22], [72, 25], [79, 26], [87, 28], [96, 30], [105, 34], [116, 40], [128, 45], [140, 51], [154, 58], [170, 60], [187, 67], [205, 73], [226, 80], [248, 86], [273, 96], [300, 102]], "switch": [[1, 0], [2, 0], [3, 0], [4, 1], [5, 1], [6, 1], [7, 2], [8, 2], [9, 2], [10, 2], [11, 3], [12, 3], [13, 4], [15, 6], [16, 7], [18, 9], [20, 10], [22, 11], [24, 12], [27, 14], [30, 15], [33, 17], [36, 19], [40, 21], [44, 23], [49, 25], [54, 30], [60, 32], [66, 36], [73, 39], [81, 43], [89, 47], [99, 55], [109, 62], [121, 70], [133, 77], [147, 86], [163, 96], [180, 107], [199, 120], [220, 133], [243, 152], [268, 171], [296, 183], [328, 201], [362, 224], [400, 247]]}}',0);
INSERT INTO "strategy_runs" VALUES('94e6853193d2e7a7',4,931581386,'5-3-clueless',24,8,20,9,'2027-01-01 05:10:42.841252','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["no_choice", false, false, null, 56], ["stay", false, false, null, 16], ["stay", true, true, null, 8], ["switch", false, true, null, 11], ["switch", true, false, null, 9]], "running": {"stay": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 2], [6, 3], [7, 3], [8, 3], [9, 4], [10, 5], [11, 5], [12, 5], [13, 5], [14, 6], [15, 6], [16, 6], [17, 6], [18, 6], [19, 6], [20, 6], [21, 7], [22, 8], [23, 8], [24, 8]], "switch": [[1, 0], [2, 0], [3, 1], [4, 1], [5, 1], [6, 2], [7, 2], [8, 3], [9, 3], [10, 4], [11, 4], [12, 5], [13, 5], [14, 5], [15, 5], [16, 6], [17, 6], [18, 7], [19, 8], [20, 9]]}}',0);
CREATE TABLE trials (
	player_id INTEGER NOT NULL, 
	experiment TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	times INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_trials PRIMARY KEY (player_id, experiment, outcome), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "trials" VALUES(11,'goats','not_there_no',2,'2027-01-01 05:10:42.505101');
INSERT INTO "trials" VALUES(11,'goats','not_there_yes',1,'2027-01-01 05:10:42.505105');
INSERT INTO "trials" VALUES(11,'goats','bets_sick',1,'2027-01-01 05:10:42.505106');
INSERT INTO "trials" VALUES(11,'goats','turns',1,'2027-01-01 05:10:42.505108');
CREATE TABLE typed_counts (
	player_id INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	line INTEGER NOT NULL, 
	counts JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_typed_counts PRIMARY KEY (player_id, sheet, line), 
	CONSTRAINT fk_typed_counts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "typed_counts" VALUES(6,'hands/guess',0,'{"stay": 0, "switch": 0, "same": 12}','2027-01-01 05:10:42.303577');
INSERT INTO "typed_counts" VALUES(6,'pairs/play',2,'{"stay_games": 9, "stay_wins": 3, "switch_games": 0, "switch_wins": 0}','2027-01-01 05:10:42.328486');
CREATE TABLE verifications (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	program TEXT NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_verifications PRIMARY KEY (id), 
	CONSTRAINT fk_verifications_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "verifications" VALUES('41f521d2f648356d',4,'strategy','2027-01-01 05:10:42.891508','{"findings": [{"name": "rates.wrong", "facts": {"all_stay": 0.33, "all_switch": 0.5, "mixed": 0.458, "fair_all_stay": 0.333, "fair_all_switch": 0.667, "fair_mixed": 0.583}, "quotes": [], "guess": "either_card", "gauges": [["all_stay", 330, 265, 400], ["all_switch", 500, 605, 726], ["mixed", 458, 531, 635]]}], "doubts": [], "passed": []}');
INSERT INTO "verifications" VALUES('d3b33066c5b6b1d5',4,'coins','2027-01-01 05:10:42.933138','{"findings": [], "doubts": [{"name": "size.few_ties_of_two", "facts": {}, "quotes": [], "guess": "", "gauges": []}], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('a3f110fde6b13002',4,'coins','2027-01-01 05:10:42.958896','{"findings": [{"name": "total.wrong", "facts": {"total": 832, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=586 (58.6%)"]], "guess": "ties_to_nobody", "gauges": [["wins", 832, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('c72d24fba80dfd43',4,'coins','2027-01-01 05:10:42.983296','{"findings": [{"name": "total.wrong", "facts": {"total": 1253, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=246 (24.6%); Prof=748 (74.8%)"]], "guess": "ties_to_everybody", "gauges": [["wins", 1253, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('965b050cd2fd47ac',4,'coins','2027-01-01 05:10:43.009233','{"findings": [{"name": "ties.share", "facts": {"side": "group_b", "wins": 291, "alone": 123, "fair": 170}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=291 (29.1%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 291, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('71a05e69f2a04bc5',4,'coins','2027-01-01 05:10:43.036459','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 754, "alone": 586, "fair": 653}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=754 (75.4%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 123, 149, 193], ["prof", 754, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('bf21ba8eae170b65',4,'coins','2027-01-01 05:10:43.061491','{"findings": [{"name": "ties.share", "facts": {"side": "group_a", "wins": 259, "alone": 123, "fair": 177}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=155 (15.5%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 259, 154, 200], ["group_b", 155, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('1b58c85cfe938957',4,'coins','2027-01-01 05:10:43.086736','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 518, "alone": 588, "fair": 657}, "quotes": [[2003, "Wins: Group A=228 (22.8%); Group B=254 (25.4%); Prof=518 (51.8%)"]], "guess": "second_place", "gauges": [["group_a", 228, 137, 183], ["group_b", 254, 161, 208], ["prof", 518, 631, 684]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('9108e39d46832eae',4,'coins','2027-01-01 05:10:43.112239','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "group_b", "points": 1148, "fair": 1500}, "quotes": [], "guess": "flipped_again", "gauges": [["group_a", 1554, 1362, 1640], ["group_b", 1148, 1362, 1640], ["prof", 3298, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('95bbd0e782f06fb4',4,'coins','2027-01-01 05:10:43.138237','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "prof", "points": 1977, "fair": 3000}, "quotes": [], "guess": "three_outcomes", "gauges": [["group_a", 1997, 1362, 1640], ["group_b", 2026, 1362, 1640], ["prof", 1977, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('5b2f218d571752ec',4,'coins','2027-01-01 05:10:43.160897','{"findings": [{"name": "coins.spread", "facts": {"first_line": 4, "last_line": 2002, "far": 1000, "fair": 219}, "quotes": [], "guess": "once_a_game", "gauges": [["far", 1000, 166, 274]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('0bcd1189f94c379f',4,'coins','2027-01-01 05:10:43.168410','{"findings": [{"name": "inputs.games", "facts": {"asked": 1000, "games": 6}, "quotes": [[14, "Group A: 238 (23.8%); Group B: 256 (25.6%); Prof: 506 (50.6%)"]], "guess": "swapped_inputs", "gauges": [["games", 6, 1000, 1000]]}], "doubts": [], "passed": [{"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('7307289d75609ed3',4,'coins','2027-01-01 05:10:43.190340','{"findings": [{"name": "counts.sum", "facts": {"total": 5, "tosses": 6, "lines": 1000}, "quotes": [[4, "Group A: 1 (16.67%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "loop_ends", "gauges": [["points", 5, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('220e153a025d0d97',4,'coins','2027-01-01 05:10:43.218472','{"findings": [{"name": "counts.sum", "facts": {"total": 12, "tosses": 6, "lines": 999}, "quotes": [[6, "Group A: 3 (50.0%); Group B: 2 (33.33%); Prof: 7 (116.67%)"]], "guess": "never_reset", "gauges": [["points", 12, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('3e9aab931f5c329e',4,'coins','2027-01-01 05:10:43.243237','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 980}, "quotes": [[4, "Group A: 2 (0%); Group B: 1 (0%); Prof: 3 (0%)"]], "guess": "integer_division", "gauges": [["percent", 0.0, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('7ab36a6c6f90a59b',4,'coins','2027-01-01 05:10:43.267480','{"findings": [{"name": "percent.wrong", "facts": {"printed": "16", "part": 1, "whole": 6, "rate": 0.16666666666666666, "lines": 804}, "quotes": [[4, "Group A: 2 (33%); Group B: 1 (16%); Prof: 3 (50%)"]], "guess": "integer_division", "gauges": [["percent", 0.16, 0.16666666666666666, 0.16666666666666666]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('14148b766da57d1f',4,'coins','2027-01-01 05:10:43.293474','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0.2", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 1000}, "quotes": [[4, "Group A: 2 (0.2%); Group B: 1 (0.1%); Prof: 3 (0.3%)"]], "guess": "wrong_total", "gauges": [["percent", 0.002, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('95573cc9baf6fccb',4,'coins','2027-01-01 05:10:43.322995','{"findings": [{"name": "repeats.next", "facts": {"repeated": 999, "distance": 1, "most": 177}, "quotes": [[6, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 999, 0, 177]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('a37ba1ed2f9cd7fd',4,'coins','2027-01-01 05:10:43.347772','{"findings": [{"name": "repeats.cycle", "facts": {"repeated": 950, "distance": 50, "most": 218}, "quotes": [[104, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 950, 0, 218]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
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
INSERT INTO "sqlite_sequence" VALUES('players',15);
INSERT INTO "sqlite_sequence" VALUES('classes',6);
COMMIT;
