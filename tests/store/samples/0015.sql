BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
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
INSERT INTO "answers" VALUES(1,'guess','same',0,'2027-01-01 10:23:19.555955');
INSERT INTO "answers" VALUES(5,'answer_1','1/3',0,'2027-01-01 10:23:20.039043');
INSERT INTO "answers" VALUES(5,'answer_2','90%',0,'2027-01-01 10:23:20.039055');
INSERT INTO "answers" VALUES(5,'answer_3','0.4',0,'2027-01-01 10:23:20.039058');
INSERT INTO "answers" VALUES(5,'clueless_guess','same',0,'2027-01-01 10:23:20.022629');
INSERT INTO "answers" VALUES(5,'explanation','He only guessed.',0,'2027-01-01 10:23:20.039059');
INSERT INTO "answers" VALUES(10,'answer_1','3/8',0,'2027-01-01 10:23:20.427534');
INSERT INTO "answers" VALUES(10,'answer_2','1/6',0,'2027-01-01 10:23:20.427547');
INSERT INTO "answers" VALUES(10,'answer_3','75%',0,'2027-01-01 10:23:20.427549');
INSERT INTO "answers" VALUES(10,'explanation','Count them.',0,'2027-01-01 10:23:20.427550');
INSERT INTO "answers" VALUES(10,'fake_flips','HHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHT',0,'2027-01-01 10:23:20.406187');
INSERT INTO "answers" VALUES(10,'real_flips','HTTTHHHTHT',0,'2027-01-01 10:23:20.413782');
INSERT INTO "answers" VALUES(10,'shown/run_guess',NULL,1,'2027-01-01 10:23:20.420275');
INSERT INTO "answers" VALUES(11,'answer_1','3/8',0,'2027-01-01 10:23:20.555468');
INSERT INTO "answers" VALUES(11,'answer_2','1/6',0,'2027-01-01 10:23:20.555479');
INSERT INTO "answers" VALUES(11,'answer_3','75%',0,'2027-01-01 10:23:20.555481');
INSERT INTO "answers" VALUES(11,'explanation','Count them.',0,'2027-01-01 10:23:20.555483');
INSERT INTO "answers" VALUES(11,'shown/sick_guess',NULL,1,'2027-01-01 10:23:20.547880');
INSERT INTO "answers" VALUES(12,'answer_1','3/7',0,'2027-01-01 10:23:20.650156');
INSERT INTO "answers" VALUES(12,'answer_2','7/10',0,'2027-01-01 10:23:20.650168');
INSERT INTO "answers" VALUES(12,'answer_3','1',0,'2027-01-01 10:23:20.650170');
INSERT INTO "answers" VALUES(12,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:20.650171');
INSERT INTO "answers" VALUES(13,'answer_1','2/7',0,'2027-01-01 10:23:20.683251');
INSERT INTO "answers" VALUES(13,'answer_2','1',0,'2027-01-01 10:23:20.683260');
INSERT INTO "answers" VALUES(13,'answer_3','1',0,'2027-01-01 10:23:20.683262');
INSERT INTO "answers" VALUES(13,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:20.683264');
INSERT INTO "answers" VALUES(14,'answer_1','6/35',0,'2027-01-01 10:23:20.771082');
INSERT INTO "answers" VALUES(14,'answer_2','3/8',0,'2027-01-01 10:23:20.771092');
INSERT INTO "answers" VALUES(14,'answer_3','7/8',0,'2027-01-01 10:23:20.771094');
INSERT INTO "answers" VALUES(14,'answer_4','13/16',0,'2027-01-01 10:23:20.771096');
INSERT INTO "answers" VALUES(14,'answer_5','4/11',0,'2027-01-01 10:23:20.771097');
INSERT INTO "answers" VALUES(14,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:20.771099');
INSERT INTO "answers" VALUES(15,'answer_1','7/16',0,'2027-01-01 10:23:20.805970');
INSERT INTO "answers" VALUES(15,'answer_2','1',0,'2027-01-01 10:23:20.805979');
INSERT INTO "answers" VALUES(15,'answer_3','1/10',0,'2027-01-01 10:23:20.805981');
INSERT INTO "answers" VALUES(15,'answer_4','5/8',0,'2027-01-01 10:23:20.805983');
INSERT INTO "answers" VALUES(15,'answer_5','3/20',0,'2027-01-01 10:23:20.805984');
INSERT INTO "answers" VALUES(15,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:20.805985');
INSERT INTO "answers" VALUES(16,'answer_1','2/5',0,'2027-01-01 10:23:20.892763');
INSERT INTO "answers" VALUES(16,'answer_2','3/5',0,'2027-01-01 10:23:20.892771');
INSERT INTO "answers" VALUES(16,'answer_3','39/40',0,'2027-01-01 10:23:20.892772');
INSERT INTO "answers" VALUES(16,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:20.892774');
INSERT INTO "answers" VALUES(17,'answer_1','4/15',0,'2027-01-01 10:23:20.924497');
INSERT INTO "answers" VALUES(17,'answer_2','1',0,'2027-01-01 10:23:20.924505');
INSERT INTO "answers" VALUES(17,'answer_3','1',0,'2027-01-01 10:23:20.924507');
INSERT INTO "answers" VALUES(17,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:20.924508');
INSERT INTO "answers" VALUES(18,'answer_1','3/7',0,'2027-01-01 10:23:20.957402');
INSERT INTO "answers" VALUES(18,'answer_2','5/8',0,'2027-01-01 10:23:20.957411');
INSERT INTO "answers" VALUES(18,'answer_3','1',0,'2027-01-01 10:23:20.957413');
INSERT INTO "answers" VALUES(18,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:20.957415');
INSERT INTO "answers" VALUES(19,'answer_1','2/5',0,'2027-01-01 10:23:21.190520');
INSERT INTO "answers" VALUES(19,'answer_2','5/7',0,'2027-01-01 10:23:21.190535');
INSERT INTO "answers" VALUES(19,'answer_3','24/25',0,'2027-01-01 10:23:21.190537');
INSERT INTO "answers" VALUES(19,'attempt','2',0,'2027-01-01 10:23:21.190540');
INSERT INTO "answers" VALUES(19,'attempt/allowed','3',0,'2027-01-01 10:23:21.200758');
INSERT INTO "answers" VALUES(19,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:21.190538');
INSERT INTO "answers" VALUES(21,'answer_1','1',0,'2027-01-01 10:23:22.190421');
INSERT INTO "answers" VALUES(21,'answer_2','4/7',0,'2027-01-01 10:23:22.190430');
INSERT INTO "answers" VALUES(21,'answer_3','24/25',0,'2027-01-01 10:23:22.190432');
INSERT INTO "answers" VALUES(21,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:23:22.190434');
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
	created_at DATETIME NOT NULL, steps TEXT DEFAULT 'predict play reveal strategy why coins vote' NOT NULL, ask_ids BOOLEAN DEFAULT 0 NOT NULL, language TEXT DEFAULT 'en' NOT NULL, problem_set INTEGER DEFAULT '1' NOT NULL, due_at DATETIME, times_erased INTEGER DEFAULT '0' NOT NULL, topic TEXT DEFAULT 'doors' NOT NULL, first_id INTEGER, number INTEGER DEFAULT '1' NOT NULL, link_end TEXT DEFAULT '' NOT NULL, checked TEXT DEFAULT '' NOT NULL, from_lms BOOLEAN DEFAULT 0 NOT NULL, explanations_count BOOLEAN, 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_teacher_hash UNIQUE (teacher_hash)
);
INSERT INTO "classes" VALUES(1,'WC7RK7','012ea0371ff31973a033732d3b394760a619bb7e35d07c05ed8f7b0c55fbc4a3','Sample','guided','doors',NULL,1,0,0,0,'2027-01-01 10:23:19.277935','predict play reveal why tree ticket',0,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(2,'M7K79R','9fa5cd2d7f53d1abab160119b3d30436f8e90e4f830d76309d90e719c9b8672c','Year 9','free','clueless_predict',NULL,0,0,0,0,'2027-01-01 10:23:19.967449','clueless',1,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(3,'K2D8KC','6e6fc74a245f85cb762b2302ad3997dc493904195992e6197c2d68bdb9908986','Year 9','unplugged','predict',NULL,0,0,0,0,'2027-01-01 10:23:20.094239','predict play reveal why tree ticket',0,'fr',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(4,'XW28TM','acc66e2b849fcd54a56a3e24889b8138e66a2917fb30d25fe4ccf387df80ff44','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 10:23:20.331398','predict play reveal tree coins ticket',0,'en',1,NULL,0,'luck',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(5,'TX72FD','4d3b5a939d1cc9944e3800f7f09c3ccc1afe670dcf7a8292e8c7bce107c1e261','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 10:23:20.458876','predict play reveal tree twist ticket',0,'en',1,NULL,0,'alarms',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(6,'RM228X','40b87d2b8ec54bc3396f4815414bfedc296583fa03289311e06caeea4273cb82','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 10:23:20.582857','play',1,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(7,'M9M92J','94a3d3d4d8bf57adb5262e575119bd720ed48dd6195cbf5acf05fa2995183eaf','Year 9','guided','predict',NULL,1,0,0,0,'2027-01-01 10:23:20.703514','predict play reveal tree coins ticket',1,'en',1,NULL,0,'luck',6,2,'07cfe1e0','',0,NULL);
INSERT INTO "classes" VALUES(8,'CR2P2D','8248898e4e319b385ca4f73dc1860a8b2022505f61ea177482a005841081c9db','Year 9','free','ticket',NULL,1,0,0,0,'2027-01-01 10:23:20.724248','ticket',1,'en',1,NULL,0,'luck',6,3,'8c4d0045','doors/several_left/0 doors/several_picks/0 luck/spinner/0 luck/dice/0 luck/raffle/0',0,NULL);
INSERT INTO "classes" VALUES(9,'H7DW28','90714b13a85a659a607526231d35c2d481fbb94c27d9d40c770e4e6550b7879e','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 10:23:20.854356','play',1,'en',3,'2020-01-01 10:00:00.000000',0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(10,'W8R29R','6db026ef46a0fe5345a94002f9fd26c536ecee199664efdfd1f49148eaa238ed','Maths','free','play',NULL,0,0,0,0,'2027-01-01 10:23:22.148889','play',0,'en',3,NULL,0,'doors',NULL,1,'','',1,1);
INSERT INTO "classes" VALUES(11,'2X9KR7','62b7ee46848ee7f306477d295dcb77eda6035d56c42f1aaf22680ef623e9986b','Maths','free','ticket',NULL,0,0,0,0,'2027-01-01 10:23:22.216629','ticket',0,'en',3,NULL,0,'doors',10,2,'2e6a9b05','doors/several_left/0 doors/several_picks/0 doors/jars/0',1,0);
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
INSERT INTO "coin_runs" VALUES('752cd2461e30d9d2',2,357701128,55,70,1,0,54,1,'2027-01-01 10:23:21.293811','{"faces": {"HH": 962, "HT": 970, "TH": 969, "TT": 949}, "first_page": [[0, 20, 18, 32, "prof", false], [1, 21, 19, 30, "prof", false], [2, 16, 23, 31, "prof", false], [3, 17, 16, 37, "prof", false], [4, 20, 20, 30, "prof", false], [5, 18, 13, 39, "prof", false], [6, 13, 16, 41, "prof", false], [7, 16, 20, 34, "prof", false], [8, 15, 16, 39, "prof", false], [9, 21, 20, 29, "prof", false], [10, 26, 18, 26, "group_a", true], [11, 15, 18, 37, "prof", false], [12, 16, 20, 34, "prof", false], [13, 16, 20, 34, "prof", false], [14, 21, 17, 32, "prof", false], [15, 20, 20, 30, "prof", false], [16, 18, 15, 37, "prof", false], [17, 17, 13, 40, "prof", false], [18, 15, 20, 35, "prof", false], [19, 14, 15, 41, "prof", false], [20, 15, 18, 37, "prof", false], [21, 11, 16, 43, "prof", false], [22, 18, 18, 34, "prof", false], [23, 20, 23, 27, "prof", false], [24, 14, 15, 41, "prof", false], [25, 15, 18, 37, "prof", false], [26, 21, 16, 33, "prof", false], [27, 16, 24, 30, "prof", false], [28, 19, 18, 33, "prof", false], [29, 18, 17, 35, "prof", false], [30, 12, 16, 42, "prof", false], [31, 15, 12, 43, "prof", false], [32, 20, 10, 40, "prof", false], [33, 17, 23, 30, "prof", false], [34, 23, 16, 31, "prof", false], [35, 17, 19, 34, "prof", false], [36, 18, 15, 37, "prof", false], [37, 18, 16, 36, "prof", false], [38, 16, 15, 39, "prof", false], [39, 18, 16, 36, "prof", false], [40, 14, 15, 41, "prof", false], [41, 23, 18, 29, "prof", false], [42, 25, 13, 32, "prof", false], [43, 12, 18, 40, "prof", false], [44, 18, 19, 33, "prof", false], [45, 20, 14, 36, "prof", false], [46, 13, 15, 42, "prof", false], [47, 14, 19, 37, "prof", false], [48, 19, 17, 34, "prof", false], [49, 17, 14, 39, "prof", false]]}',0);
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
INSERT INTO "comparisons" VALUES('afeab0dac185cfe2',7,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[3, 1], [2, 1]], "before": null}',4,'2027-01-01 10:23:19.919806',1);
INSERT INTO "comparisons" VALUES('b8ecf042e6e0a91e',339513621,'3-1-classic','{"entries": [["", "SW", 1, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[2, 0], [2, 2]], "before": null}',6,'2027-01-01 10:23:20.307295',0);
INSERT INTO "comparisons" VALUES('5509fbc79b5ad92d',261897306,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1000], ["", "WW", 0, 2, 1000]], "tallies": [[3000, 1361], [2000, 1318]], "before": [[3, 1], [2, 1]]}',4,'2027-01-01 10:23:21.329627',0);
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
INSERT INTO "corrections" VALUES(19,'Bo Ng','2','2027-01-01 10:23:21.138648');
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
INSERT INTO "earlier_attempts" VALUES(19,1,'{"answer_1": "1", "answer_2": "1", "answer_3": "1"}','=It is not even.
The <b>host</b> knows.',NULL,'2027-01-01 10:23:21.118473');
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
INSERT INTO "gradebooks" VALUES(9,'{"headings": ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], "names": [0], "ids": [1, 2, 3], "rows": [["Voss, Ty", "101", "007123", "tvoss", "Stats A"], ["Pe\u00f1a Ruiz, Ana Luc\u00eda", "102", "007124", "apena", "Stats A"]], "lms": "canvas"}');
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
INSERT INTO "hand_tosses" VALUES(0,1,0,1,'HT',4,'2027-01-01 10:23:19.889537');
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
INSERT INTO "host_rounds" VALUES(2,1,3,3,1,0,'2027-01-01 10:23:19.762724',0);
CREATE TABLE lms_links (
	class_id INTEGER NOT NULL, 
	platform_id TEXT NOT NULL, 
	course TEXT NOT NULL, 
	link TEXT NOT NULL, 
	choices JSON NOT NULL, 
	line_item TEXT, 
	seat_secret TEXT, 
	CONSTRAINT pk_lms_links PRIMARY KEY (class_id), 
	CONSTRAINT uq_lms_links_link UNIQUE (link), 
	CONSTRAINT fk_lms_links_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "lms_links" VALUES(10,'389a9e7a055ee272','6780f95feaa8c73f35026bd4b9444f4ff3fc1629cd609bcb35786cb643b05e84','70b4dfab1b889a64a5fb2258d57f97c703297937f1a958847bf726da29906c72','{"topic": "doors", "steps": "play", "pace": "free", "language": "en", "explanations": "yes"}','https://127.0.0.1:40227/lineitem?column=quiz','7cfbda5fb4e95ec9e803f22d79b13ef2');
INSERT INTO "lms_links" VALUES(11,'389a9e7a055ee272','6780f95feaa8c73f35026bd4b9444f4ff3fc1629cd609bcb35786cb643b05e84','cf833bb831d0f4ad4d2733fb6dfe3412420085a5a04ef2549cf409b6a53d3954','{"topic": "doors", "steps": "ticket", "covers": "doors", "pace": "free", "language": "en", "explanations": "no"}','https://127.0.0.1:40227/lineitem?column=check','7cfbda5fb4e95ec9e803f22d79b13ef2');
CREATE TABLE lms_platforms (
	id TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	login_url TEXT NOT NULL, 
	keys_url TEXT NOT NULL, 
	token_url TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	deployments JSON NOT NULL, 
	other_origins JSON NOT NULL, 
	CONSTRAINT pk_lms_platforms PRIMARY KEY (id)
);
INSERT INTO "lms_platforms" VALUES('389a9e7a055ee272','https://127.0.0.1:1','client-1','https://127.0.0.1:40227/auth?site=1','https://127.0.0.1:40227/keys','https://127.0.0.1:40227/token','https://127.0.0.1:40227/token','["1"]','[]');
CREATE TABLE outbox (
	player_id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	changes INTEGER NOT NULL, 
	tries INTEGER NOT NULL, 
	was_sent BOOLEAN NOT NULL, 
	due_at DATETIME NOT NULL, 
	busy_until DATETIME NOT NULL, 
	refusal TEXT, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (player_id), 
	CONSTRAINT fk_outbox_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(20,'bo','no_mark',0,0,0,'2027-01-01 10:23:22.153993','2027-01-01 10:23:22.154000',NULL,'2027-01-01 10:23:22.154002');
INSERT INTO "outbox" VALUES(21,'ana','unmarked',1,1,0,'2027-01-01 10:23:22.201892','2027-01-01 10:23:23.197799',NULL,'2027-01-01 10:23:22.170749');
INSERT INTO "outbox" VALUES(22,'ana','no_mark',0,0,0,'2027-01-01 10:23:22.219801','2027-01-01 10:23:22.219806',NULL,'2027-01-01 10:23:22.219809');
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
	CONSTRAINT uq_players_key UNIQUE ("key"), 
	CONSTRAINT uq_players_class_id UNIQUE (class_id, seat), 
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1,'c5919513537d43c4e5c658ded7bfdf42:WC7RK7',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'2027-01-01 10:23:19.475898',NULL,'zoe',NULL);
INSERT INTO "players" VALUES(2,'a93969ba04cae56202641bee6ac999a0:WC7RK7',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,'2027-01-01 10:23:19.536382',NULL,'11',NULL);
INSERT INTO "players" VALUES(3,'1b5ab23db0b6e214f0957d34c365d57e:WC7RK7',1,3,'Noble Dolphin','Removed',1,NULL,NULL,'2027-01-01 10:23:19.546341',NULL,'removed',NULL);
INSERT INTO "players" VALUES(4,'e97164afcc8523ac4c664eec8cca0c41',NULL,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 10:23:19.845326',NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'f51ae8c3db4c7751e56d7aaa5cf2cc90:M7K79R',2,1,'Epic Meerkat',NULL,0,NULL,NULL,'2027-01-01 10:23:19.993751','007',NULL,'7');
INSERT INTO "players" VALUES(6,'screen:K2D8KC',3,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 10:23:20.223201',NULL,NULL,NULL);
INSERT INTO "players" VALUES(10,'77e93dc1a024958bef7fc466aa5cd54a:XW28TM',4,1,'Gentle Badger',NULL,0,NULL,NULL,'2027-01-01 10:23:20.364943',NULL,NULL,NULL);
INSERT INTO "players" VALUES(11,'9e97e622503333c0febf3e54d8686bf5:TX72FD',5,1,'Graceful Puffin',NULL,0,NULL,NULL,'2027-01-01 10:23:20.491568',NULL,NULL,NULL);
INSERT INTO "players" VALUES(12,'8f900c3fccac8529e1c065944a38b37f:RM228X',6,1,'Honest Leopard','Ana Ruiz',0,NULL,NULL,'2027-01-01 10:23:20.606917','1','ana ruiz','1');
INSERT INTO "players" VALUES(13,'f3619d16fe5afa1341a9c0abe9c7e785:RM228X',6,2,'Nimble Octopus','Bo Ng',0,NULL,NULL,'2027-01-01 10:23:20.663436','2','bo ng','2');
INSERT INTO "players" VALUES(14,'c22fb54e80df58c8a471d2d5f8967226:CR2P2D',8,3,'Sunny Quokka','Ng, Bo',0,NULL,NULL,'2027-01-01 10:23:20.749920','02','ng bo','2');
INSERT INTO "players" VALUES(15,'8f900c3fccac8529e1c065944a38b37f:CR2P2D',8,1,'Honest Leopard','Ana Ruiz',0,NULL,NULL,'2027-01-01 10:23:20.784903','1','ana ruiz','1');
INSERT INTO "players" VALUES(16,'e17bf410e8059564e3c289852acebcf2:H7DW28',9,1,'Loyal Otter','Ty Voss',0,NULL,NULL,'2027-01-01 10:23:20.873741','7123','ty voss','7123');
INSERT INTO "players" VALUES(17,'bd837eec7e6d8395714d5ad26055dd67:H7DW28',9,2,'Silver Robin','Ty Voss',0,NULL,NULL,'2027-01-01 10:23:20.905315','7123','ty voss','7123');
INSERT INTO "players" VALUES(18,'3a2e76ace92c3dcc3b6e66ce9d938efd:H7DW28',9,3,'Bright Alpaca','Ana Peña',0,NULL,NULL,'2027-01-01 10:23:20.937914','oops','ana pena','oops');
INSERT INTO "players" VALUES(19,'454a4411ae83e09f148d964bd730c5d8:H7DW28',9,4,'Epic Crane','Bo Ng',0,NULL,NULL,'2027-01-01 10:23:21.097642','1','bo ng','1');
INSERT INTO "players" VALUES(20,'f1bd6ad19fb284157da40fedfe9ad6fe:W8R29R',10,1,'Lunar Kestrel','Bo',0,NULL,NULL,'2027-01-01 10:23:22.152871',NULL,'bo',NULL);
INSERT INTO "players" VALUES(21,'92aca6555ef0e9c8e49026ee2a6ee8d8:W8R29R',10,2,'Sparkly Lynx','Ana',0,NULL,NULL,'2027-01-01 10:23:22.170261',NULL,'ana',NULL);
INSERT INTO "players" VALUES(22,'92aca6555ef0e9c8e49026ee2a6ee8d8:2X9KR7',11,2,'Sparkly Lynx','Ana',0,NULL,NULL,'2027-01-01 10:23:22.219353',NULL,'ana',NULL);
CREATE TABLE practice (
	player_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	detail JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_practice PRIMARY KEY (player_id, topic), 
	CONSTRAINT fk_practice_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES(12,'doors','{"times": {"several_picks": 1}, "missed": [], "in_a_row": 1, "last": ["several_picks", 3346792356, "5/6"]}','2027-01-01 10:23:20.829420');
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
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 10:23:19.625508');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 10:23:19.640952');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 10:23:19.654353');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2027-01-01 10:23:19.674910');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2027-01-01 10:23:19.689998');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2027-01-01 10:23:19.729320');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 10:23:19.783978');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2027-01-01 10:23:19.853316');
INSERT INTO "rounds" VALUES(6,1,2,'3-1-classic','reveal','',1,NULL,NULL,NULL,NULL,'2027-01-01 10:23:20.224866');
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
INSERT INTO "rulings" VALUES(17,2,'2027-01-01 10:23:21.082465','2027-01-01 10:23:21.211841',NULL,'[1, 2]');
INSERT INTO "rulings" VALUES(18,NULL,NULL,'2027-01-01 10:23:21.069191','{"seen": ["Ana Pe\u00f1a", "oops"], "student": ["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]], "considered": [["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]]]}',NULL);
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
INSERT INTO "secrets" VALUES('session','3627a11422e5213ec5a8db499fc790c90d264389ea557fa3e5a2f02b422200b7');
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
INSERT INTO "strategy_runs" VALUES('aa554b4e87e58c13',1,889126174,'3-1-classic',300,102,400,247,'2027-01-01 10:23:21.250423','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", true, true, "lower", 46], ["stay", false, false, "lower", 93], ["stay", false, false, "higher", 105], ["stay", true, true, "higher", 56], ["switch", false, true, "higher", 87], ["switch", false, true, "lower", 66], ["switch", true, false, "lower", 126], ["switch", true, false, "higher", 121]], "running": {"stay": [[1, 1], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2], [7, 2], [8, 3], [9, 4], [10, 4], [11, 4], [12, 5], [13, 6], [14, 6], [16, 6], [17, 7], [19, 7], [21, 8], [23, 9], [25, 9], [28, 10], [31, 12], [34, 13], [37, 14], [41, 15], [45, 17], [49, 18], [54, 19], [60, 19], [66, 22], [72, 25], [79, 26], [87, 28], [96, 30], [105, 34], [116, 40], [128, 45], [140, 51], [154, 58], [170, 60], [187, 67], [205, 73], [226, 80], [248, 86], [273, 96], [300, 102]], "switch": [[1, 0], [2, 0], [3, 0], [4, 1], [5, 1], [6, 1], [7, 2], [8, 2], [9, 2], [10, 2], [11, 3], [12, 3], [13, 4], [15, 6], [16, 7], [18, 9], [20, 10], [22, 11], [24, 12], [27, 14], [30, 15], [33, 17], [36, 19], [40, 21], [44, 23], [49, 25], [54, 30], [60, 32], [66, 36], [73, 39], [81, 43], [89, 47], [99, 55], [109, 62], [121, 70], [133, 77], [147, 86], [163, 96], [180, 107], [199, 120], [220, 133], [243, 152], [268, 171], [296, 183], [328, 201], [362, 224], [400, 247]]}}',0);
INSERT INTO "strategy_runs" VALUES('891c2267c79b777a',4,931581386,'5-3-clueless',24,8,20,9,'2027-01-01 10:23:21.278702','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["no_choice", false, false, null, 56], ["stay", false, false, null, 16], ["stay", true, true, null, 8], ["switch", false, true, null, 11], ["switch", true, false, null, 9]], "running": {"stay": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 2], [6, 3], [7, 3], [8, 3], [9, 4], [10, 5], [11, 5], [12, 5], [13, 5], [14, 6], [15, 6], [16, 6], [17, 6], [18, 6], [19, 6], [20, 6], [21, 7], [22, 8], [23, 8], [24, 8]], "switch": [[1, 0], [2, 0], [3, 1], [4, 1], [5, 1], [6, 2], [7, 2], [8, 3], [9, 3], [10, 4], [11, 4], [12, 5], [13, 5], [14, 5], [15, 5], [16, 6], [17, 6], [18, 7], [19, 8], [20, 9]]}}',0);
CREATE TABLE trials (
	player_id INTEGER NOT NULL, 
	experiment TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	times INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_trials PRIMARY KEY (player_id, experiment, outcome), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "trials" VALUES(11,'goats','not_there_no',1,'2027-01-01 10:23:20.539950');
INSERT INTO "trials" VALUES(11,'goats','there_yes',1,'2027-01-01 10:23:20.539954');
INSERT INTO "trials" VALUES(11,'goats','bets_sick',1,'2027-01-01 10:23:20.539956');
INSERT INTO "trials" VALUES(11,'goats','bets_won',1,'2027-01-01 10:23:20.539957');
INSERT INTO "trials" VALUES(11,'goats','turns',1,'2027-01-01 10:23:20.539959');
CREATE TABLE typed_counts (
	player_id INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	line INTEGER NOT NULL, 
	counts JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_typed_counts PRIMARY KEY (player_id, sheet, line), 
	CONSTRAINT fk_typed_counts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "typed_counts" VALUES(6,'hands/guess',0,'{"stay": 0, "switch": 0, "same": 12}','2027-01-01 10:23:20.249950');
INSERT INTO "typed_counts" VALUES(6,'pairs/play',2,'{"stay_games": 9, "stay_wins": 3, "switch_games": 0, "switch_wins": 0}','2027-01-01 10:23:20.282703');
CREATE TABLE used_once (
	value TEXT NOT NULL, 
	used_at DATETIME NOT NULL, 
	CONSTRAINT pk_used_once PRIMARY KEY (value)
);
INSERT INTO "used_once" VALUES('aef85e14d339acbe21e2b03344f59b77','2027-01-01 10:23:22.138580');
INSERT INTO "used_once" VALUES('e232203e7d1e66247809749ae2be0814','2027-01-01 10:23:22.165310');
INSERT INTO "used_once" VALUES('e1339eecf75516791f355fff1b1f56cb','2027-01-01 10:23:22.208926');
CREATE TABLE verifications (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	program TEXT NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_verifications PRIMARY KEY (id), 
	CONSTRAINT fk_verifications_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "verifications" VALUES('34d6f934034dce3c',4,'strategy','2027-01-01 10:23:21.346860','{"findings": [{"name": "rates.wrong", "facts": {"all_stay": 0.33, "all_switch": 0.5, "mixed": 0.458, "fair_all_stay": 0.333, "fair_all_switch": 0.667, "fair_mixed": 0.583}, "quotes": [], "guess": "either_card", "gauges": [["all_stay", 330, 265, 400], ["all_switch", 500, 605, 726], ["mixed", 458, 531, 635]]}], "doubts": [], "passed": []}');
INSERT INTO "verifications" VALUES('f2f57b64ca6e928c',4,'coins','2027-01-01 10:23:21.397088','{"findings": [], "doubts": [{"name": "size.few_ties_of_two", "facts": {}, "quotes": [], "guess": "", "gauges": []}], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('bc27ec19a48e10df',4,'coins','2027-01-01 10:23:21.427195','{"findings": [{"name": "total.wrong", "facts": {"total": 832, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=586 (58.6%)"]], "guess": "ties_to_nobody", "gauges": [["wins", 832, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('8f7513560a021de9',4,'coins','2027-01-01 10:23:21.456503','{"findings": [{"name": "total.wrong", "facts": {"total": 1253, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=246 (24.6%); Prof=748 (74.8%)"]], "guess": "ties_to_everybody", "gauges": [["wins", 1253, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('af99942929cbe6b2',4,'coins','2027-01-01 10:23:21.487236','{"findings": [{"name": "ties.share", "facts": {"side": "group_b", "wins": 291, "alone": 123, "fair": 170}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=291 (29.1%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 291, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('a508827c50de5801',4,'coins','2027-01-01 10:23:21.518528','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 754, "alone": 586, "fair": 653}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=754 (75.4%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 123, 149, 193], ["prof", 754, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('59a44866cf7d1fb1',4,'coins','2027-01-01 10:23:21.548605','{"findings": [{"name": "ties.share", "facts": {"side": "group_a", "wins": 259, "alone": 123, "fair": 177}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=155 (15.5%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 259, 154, 200], ["group_b", 155, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('06d5eb700ade53cf',4,'coins','2027-01-01 10:23:21.578360','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 518, "alone": 588, "fair": 657}, "quotes": [[2003, "Wins: Group A=228 (22.8%); Group B=254 (25.4%); Prof=518 (51.8%)"]], "guess": "second_place", "gauges": [["group_a", 228, 137, 183], ["group_b", 254, 161, 208], ["prof", 518, 631, 684]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('b8b6fa7fe0c963cd',4,'coins','2027-01-01 10:23:21.610257','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "group_b", "points": 1148, "fair": 1500}, "quotes": [], "guess": "flipped_again", "gauges": [["group_a", 1554, 1362, 1640], ["group_b", 1148, 1362, 1640], ["prof", 3298, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('f06f9f8d19afb263',4,'coins','2027-01-01 10:23:21.780199','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "prof", "points": 1977, "fair": 3000}, "quotes": [], "guess": "three_outcomes", "gauges": [["group_a", 1997, 1362, 1640], ["group_b", 2026, 1362, 1640], ["prof", 1977, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('9cb75b91f903e477',4,'coins','2027-01-01 10:23:21.810195','{"findings": [{"name": "coins.spread", "facts": {"first_line": 4, "last_line": 2002, "far": 1000, "fair": 219}, "quotes": [], "guess": "once_a_game", "gauges": [["far", 1000, 166, 274]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('9b69e68d477a3a37',4,'coins','2027-01-01 10:23:21.820048','{"findings": [{"name": "inputs.games", "facts": {"asked": 1000, "games": 6}, "quotes": [[14, "Group A: 238 (23.8%); Group B: 256 (25.6%); Prof: 506 (50.6%)"]], "guess": "swapped_inputs", "gauges": [["games", 6, 1000, 1000]]}], "doubts": [], "passed": [{"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('cd8bbf9a27d79da3',4,'coins','2027-01-01 10:23:21.848971','{"findings": [{"name": "counts.sum", "facts": {"total": 5, "tosses": 6, "lines": 1000}, "quotes": [[4, "Group A: 1 (16.67%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "loop_ends", "gauges": [["points", 5, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('3ca9b794064a5e17',4,'coins','2027-01-01 10:23:21.883535','{"findings": [{"name": "counts.sum", "facts": {"total": 12, "tosses": 6, "lines": 999}, "quotes": [[6, "Group A: 3 (50.0%); Group B: 2 (33.33%); Prof: 7 (116.67%)"]], "guess": "never_reset", "gauges": [["points", 12, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('92e8854b36b9a799',4,'coins','2027-01-01 10:23:21.912414','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 980}, "quotes": [[4, "Group A: 2 (0%); Group B: 1 (0%); Prof: 3 (0%)"]], "guess": "integer_division", "gauges": [["percent", 0.0, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('8e1303e4560e57f6',4,'coins','2027-01-01 10:23:21.942033','{"findings": [{"name": "percent.wrong", "facts": {"printed": "16", "part": 1, "whole": 6, "rate": 0.16666666666666666, "lines": 804}, "quotes": [[4, "Group A: 2 (33%); Group B: 1 (16%); Prof: 3 (50%)"]], "guess": "integer_division", "gauges": [["percent", 0.16, 0.16666666666666666, 0.16666666666666666]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('41546c1dd7e143e6',4,'coins','2027-01-01 10:23:21.974127','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0.2", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 1000}, "quotes": [[4, "Group A: 2 (0.2%); Group B: 1 (0.1%); Prof: 3 (0.3%)"]], "guess": "wrong_total", "gauges": [["percent", 0.002, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('e1561756e57472a2',4,'coins','2027-01-01 10:23:22.008071','{"findings": [{"name": "repeats.next", "facts": {"repeated": 999, "distance": 1, "most": 177}, "quotes": [[6, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 999, 0, 177]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('ca710d3a6eca4d7c',4,'coins','2027-01-01 10:23:22.037165','{"findings": [{"name": "repeats.cycle", "facts": {"repeated": 950, "distance": 50, "most": 218}, "quotes": [[104, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 950, 0, 218]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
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
CREATE INDEX ix_classes_first_id ON classes (first_id);
CREATE INDEX ix_lms_links_course ON lms_links (course);
CREATE INDEX ix_used_once_used_at ON used_once (used_at);
CREATE INDEX ix_outbox_state ON outbox (state);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',22);
INSERT INTO "sqlite_sequence" VALUES('classes',11);
COMMIT;
